"""A picture as rows of red, green and blue."""

import unicodedata
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from karibu.drawing.picture import LINE_WIDTH, Box, Label, Picture

# Pillow does not smooth a shape's edges, so it draws larger and the result is shrunk.
_ZOOM = 2
_LINE = round(_ZOOM * LINE_WIDTH)
_ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}


def pixels_of(picture: Picture) -> NDArray[np.uint8]:
    image = Image.new("RGB", (_ZOOM * picture.width, _ZOOM * picture.height))
    pen = ImageDraw.Draw(image)
    for shape in picture.shapes:
        if isinstance(shape, Label):
            font, text = _font(round(_ZOOM * shape.size)), _without_accents(shape.text)
            for shift in range(1 + shape.bold):  # The font has one weight.
                pen.text(
                    (_ZOOM * shape.x + shift, _ZOOM * shape.y), text, shape.fill, font, _ANCHORS[shape.align]
                )
        elif isinstance(shape, Box):
            edges = (shape.x, shape.y, shape.x + shape.width, shape.y + shape.height)
            corners = [round(_ZOOM * edge) for edge in edges]
            pen.rounded_rectangle(corners, int(_ZOOM * shape.radius), shape.fill, shape.outline, _LINE)
        else:
            points = [(_ZOOM * x, _ZOOM * y) for x, y in shape.points]
            pen.polygon(points, shape.fill)
            if shape.outline:
                pen.line([*points, *points[:2]], shape.outline, _LINE, "curve")
    return np.array(image.reduce(_ZOOM))


@lru_cache(maxsize=64)
def _font(size: int) -> Any:
    return ImageFont.load_default(max(size, 1))


def _without_accents(text: str) -> str:
    """Pillow's own font has none."""
    return "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
