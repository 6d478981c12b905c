"""The parts that wait for the network."""
