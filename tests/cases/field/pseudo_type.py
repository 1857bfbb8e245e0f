    from typing import Optional
    import cssselect
    from cssselect.parser import PseudoElement

    def pseudo_of(css) -> Optional[PseudoElement]:
        return cssselect.parse(css)[0].pseudo_element

    print(pseudo_of("p::first-line"))
