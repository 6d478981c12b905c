"""The servers that Hantei is compared with."""
