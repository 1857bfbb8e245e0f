from pptx import Presentation

deck = Presentation()
slide = deck.slides.add_slide(deck.slide_layouts[0])
slide.shapes.title.text = "Q3 numbers"
print(len(deck.slides))
