"""A picture as SVG."""

from xml.etree.ElementTree import Element, SubElement, tostring

from karibu.drawing.picture import LINE_WIDTH, Box, Label, Picture, Shape


def svg_of(picture: Picture) -> str:
    svg = Element(
        "svg",
        {
            "xmlns": "http://www.w3.org/2000/svg",
            "viewBox": f"0 0 {picture.width} {picture.height}",
            "width": str(picture.width),
            "height": str(picture.height),
            "role": "img",
            "font-family": "Helvetica, Arial, sans-serif",
            "stroke-width": str(LINE_WIDTH),
            "stroke-linejoin": "round",
        },
    )
    SubElement(svg, "title").text = picture.title
    svg.extend([_element(shape) for shape in picture.shapes])
    return tostring(svg, encoding="unicode")


def _element(shape: Shape) -> Element:
    if isinstance(shape, Label):
        place = _numbers({"x": shape.x, "y": shape.y, "font-size": shape.size})
        weight = {"font-weight": "bold"} if shape.bold else {}
        text = Element("text", place | {"fill": shape.fill, "text-anchor": shape.align} | weight)
        text.text = shape.text
        return text
    paint = {"fill": shape.fill} | ({"stroke": shape.outline} if shape.outline else {})
    if isinstance(shape, Box):
        box = {"x": shape.x, "y": shape.y, "width": shape.width, "height": shape.height, "rx": shape.radius}
        return Element("rect", _numbers(box) | paint)
    return Element("polygon", {"points": " ".join(f"{x:.4g},{y:.4g}" for x, y in shape.points)} | paint)


def _numbers(attributes: dict[str, float]) -> dict[str, str]:
    return {name: f"{number:.4g}" for name, number in attributes.items()}
