from wtforms import Form
from wtforms_components import SelectField

class Order(Form):
    drink = SelectField("Drink", choices=[("t", "Tea"), ("c", "Coffee")])

html = Order().drink()
print(html)
