"""Pictures as players with other colour vision see them."""

import numpy as np
from PIL import Image

LUMINANCE = (0.2126, 0.7152, 0.0722)
# On linear RGB. The first two are Viénot, Brettel and Mollon's (1999), for the whole loss of a cone.
VISIONS = {
    "deuteranopia": ((0.29275, 0.70725, 0), (0.29275, 0.70725, 0), (-0.02234, 0.02234, 1)),
    "protanopia": ((0.11238, 0.88762, 0), (0.11238, 0.88762, 0), (0.00401, -0.00401, 1)),
    "greyscale": (LUMINANCE,) * 3,
}
# Of 255 levels of grey.
VISIBLE_STEP = 24
LEVELS = np.arange(256) / 255
LINEAR = np.where(LEVELS <= 0.04045, LEVELS / 12.92, ((LEVELS + 0.055) / 1.055) ** 2.4)


def simulated(picture, vision):
    light = np.clip(LINEAR[np.asarray(picture.convert("RGB"))] @ np.transpose(VISIONS[vision]), 0, 1)
    levels = np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)
    return Image.fromarray(np.rint(levels * 255).astype(np.uint8))


def contact_sheet(picture):
    """As it is and under deuteranopia, and below that under protanopia and in grey."""
    sheet = Image.new("RGB", (2 * picture.width, 2 * picture.height))
    for index, view in enumerate([picture, *(simulated(picture, vision) for vision in VISIONS)]):
        sheet.paste(view, (index % 2 * picture.width, index // 2 * picture.height))
    return sheet


def telling_pixels(first, second, vision):
    """How many pixels differ between two RGBA pictures in a way that no change of colours would explain."""
    solid = [np.asarray(picture)[..., 3] == 255 for picture in (first, second)]
    a, b = (
        np.asarray(simulated(picture, vision).convert("L"), int)[solid[0] & solid[1]]
        for picture in (first, second)
    )

    def unexplained(source, result):
        tones = (result[source == tone] for tone in np.unique(source))
        return sum(int(np.sum(np.abs(tone - np.median(tone)) >= VISIBLE_STEP)) for tone in tones)

    return int(np.sum(solid[0] ^ solid[1])) + min(unexplained(a, b), unexplained(b, a))
