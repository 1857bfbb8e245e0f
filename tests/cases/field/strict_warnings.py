import warnings

import nbformat
from nbformat import v4

# our CI runs with -W error
warnings.simplefilter("error", DeprecationWarning)

out = v4.new_output("stream", name="stdout", text="42\n")
nb = v4.new_notebook(cells=[v4.new_code_cell("print(42)", outputs=[out])])
nbformat.validate(nb)
print("valid")
