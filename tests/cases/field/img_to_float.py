import numpy as np
from PIL import Image

im = Image.new("L", (6, 4), 51)
x = np.asarray(im, dtype="float32") / 255
print(x.shape, x.mean())
