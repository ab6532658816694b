"""Draws the site's PNG files from public/icon.svg. They are committed, so that a build needs no
browser; after a change, run `python3 build.py pictures`."""

import re
from pathlib import Path

from playwright.sync_api import sync_playwright

from build import find_chromium

PUBLIC = Path(__file__).parent.parent / "public"
ICON = (PUBLIC / "icon.svg").read_text(encoding="utf-8")
# The system cuts these to its own shape, so the felt runs to the corners. Only a circle of 80% of
# the width is sure to show, and the die lies within that.
SQUARE_ICON = ICON.replace(' rx="12"', "")
DIE = re.findall(r"<g transform.*</g>", ICON)[0]
IVORY, BRASS, RED, BLACK, GREEN = "#fffaf0", "#f0c862", "#b3262e", "#191c1b", "#137a4b"


def wheel() -> str:
    colours = [GREEN, *[RED, BLACK] * 18]
    pockets = "".join(
        f'<path d="M0 0 L-19.4 -228 L19.4 -228 Z" fill="{colour}" stroke="{BRASS}"'
        f' stroke-width="1.5" transform="rotate({place * 360 / len(colours) - 50})"/>'
        for place, colour in enumerate(colours)
    )
    return f"""<circle r="262" fill="#5a3620"/><circle r="232" fill="{BRASS}"/>{pockets}
        <circle r="158" fill="#0c3f2e" stroke="{BRASS}" stroke-width="4"/>
        <path d="M-70 -40 L70 40 M-40 70 L40 -70" stroke="{BRASS}" stroke-width="12"
            stroke-linecap="round"/>
        <circle r="26" fill="{BRASS}"/><circle cx="-187" cy="-37" r="13" fill="{IVORY}"/>"""


def ball(x: int, number: int, colour: str) -> str:
    return f"""<g transform="translate({x} 488)">
        <circle r="48" fill="{colour}"/><circle r="30" fill="{IVORY}"/>
        <text y="11" text-anchor="middle" font-family="sans-serif" font-size="30"
            font-weight="bold" fill="{BLACK}">{number}</text></g>"""


def preview() -> str:
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 630">
        <rect width="1200" height="630" fill="#12573f"/>
        <g transform="translate(1010 340)">{wheel()}</g>
        <g font-family="Georgia, DejaVu Serif, serif">
            <text x="70" y="190" font-size="104" font-weight="bold" fill="{IVORY}">Long Odds</text>
            <text x="74" y="280" font-size="40" fill="{BRASS}">Play dice, roulette and lotto.</text>
            <text x="74" y="336" font-size="40" fill="{BRASS}">See their exact odds.</text></g>
        <g transform="translate(34 392) scale(3)">{DIE}</g>
        <g transform="translate(172 392) scale(3) rotate(27 32 32)">{DIE}</g>
        {ball(420, 7, RED)}{ball(530, 23, "#2660a8")}{ball(640, 41, BRASS)}</svg>"""


PICTURES = {
    "icon-maskable.png": (SQUARE_ICON, 512, 512),
    "apple-touch-icon.png": (SQUARE_ICON, 180, 180),
    "preview.png": (preview(), 1200, 630),
}

with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
    for name, (drawing, width, height) in PICTURES.items():
        page.set_viewport_size({"width": width, "height": height})
        page.set_content(f'<body style="margin: 0">{drawing}')
        page.screenshot(path=PUBLIC / name)
