"""How `hantei serve` runs the application: its processes and sockets, under uvicorn."""
