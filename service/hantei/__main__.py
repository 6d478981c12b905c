from hantei.cli import main

main(prog_name="hantei")
