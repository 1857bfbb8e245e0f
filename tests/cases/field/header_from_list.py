from bitstring import BitArray

header = [0xA5, 0x0F, 0x00]
frame = BitArray(bytes=header)   # TypeError now
assert frame.hex == "a50f00"
