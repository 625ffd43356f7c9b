"""The pure centre: items in, a packet and its manifest out."""
