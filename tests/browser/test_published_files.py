"""What the build publishes beside the program: licences, previews, icons, and the workflow."""

import json
import os
import re
import struct
import subprocess

import pytest

from build import DIST, ROOT, WEB

MIT, BSD = "Permission is hereby granted", "Redistribution and use in source and binary forms"


def size_of(picture):
    return struct.unpack(">II", (DIST / picture).read_bytes()[16:24])


@pytest.mark.parametrize(
    ("part", "phrases"),
    [
        ("Pyodide and hiwire", ["Mozilla Public License Version 2.0", "Exhibit B"]),
        ("CPython", ["PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2", "Stichting"]),
        ("Emscripten", ["Emscripten authors", MIT]),
        ("zstd", ["Meta Platforms", BSD]),
        ("expat", ["Thai Open Source", MIT]),
        ("libmpdec", ["Stefan Krah", BSD]),
        ("libffi", ["Anthony Green", MIT]),
        ("stackframe", ["Eric Wendelin", MIT]),
        ("zlib", ["Mark Adler", "must not be misrepresented"]),
        ("bzip2", ["Seward", BSD]),
    ],
)
def test_the_licences_of_the_runtime_are_given_in_full(part, phrases):
    sections = (DIST / "licences.txt").read_text(encoding="utf-8").split(f"\n{'=' * 78}\n")
    (section,) = (text for text in sections if text.startswith(part))
    assert [phrase for phrase in phrases if phrase not in section] == []
    assert not re.search("<(year|owner|copyright)", section)


def test_the_page_names_a_preview_and_icons_that_exist_at_their_stated_sizes():
    page = (DIST / "index.html").read_text(encoding="utf-8")
    tags = dict(re.findall(r'"((?:og|twitter):[\w:]+)" content="([^"]*)"', page))
    assert {"og:title", "og:description", "og:image:alt", "twitter:card"} <= set(tags)
    stated = int(tags["og:image:width"]), int(tags["og:image:height"])
    assert size_of(tags["og:image"].rpartition("/")[2]) == stated
    assert size_of(re.search(r'"apple-touch-icon" href="([^"]+)"', page)[1]) == (180, 180)
    icons = json.loads((DIST / "site.webmanifest").read_text(encoding="utf-8"))["icons"]
    (maskable,) = (icon for icon in icons if icon.get("purpose") == "maskable")
    assert "{}x{}".format(*size_of(maskable["src"])) == maskable["sizes"]


def test_the_maskable_icon_is_plain_felt_outside_its_safe_zone(site):
    colours = site.page.evaluate(
        """async (bytes) => {
      const icon = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(512, 512).getContext("2d");
      canvas.drawImage(icon, 0, 0, 512, 512);
      const { data } = canvas.getImageData(0, 0, 512, 512);
      const outside = new Set();
      for (let at = 0; at < 512 * 512; at++) {
        if (Math.hypot((at % 512) - 256, (at >> 9) - 256) > 0.4 * 512) outside.add(data.slice(4 * at, 4 * at + 4).join());
      }
      return [...outside];
    }""",
        list((DIST / "icon-maskable.png").read_bytes()),
    )
    assert colours == ["15,74,55,255"]


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("https://example.org/odds", '"https://example.org/odds/preview.png"'),
        ("https://example.org/", '"https://example.org/preview.png"'),
        ("", '"preview.png"'),
        ("example.org", "LONGODDS_URL must be like"),
    ],
)
def test_the_preview_is_at_the_sites_address(address, expected):
    script = "import('./tools/preview.js').then((tool) => console.log(tool.previewTags(process.env.SITE)))"
    done = subprocess.run(
        ["node", "-e", script],
        cwd=WEB,
        env=os.environ | {"SITE": address},
        capture_output=True,
        encoding="utf-8",
    )
    assert expected in done.stdout + done.stderr


def test_the_pages_workflow_uses_no_action_that_runs_on_node_20():
    first_on_node_24 = {
        "checkout": 5,
        "setup-python": 6,
        "setup-node": 5,
        "configure-pages": 6,
        "upload-pages-artifact": 5,
        "deploy-pages": 5,
    }
    workflow = (ROOT / ".github/workflows/pages.yml").read_text(encoding="utf-8")
    used = dict(re.findall(r"uses: actions/([\w-]+)@v(\d+)", workflow))
    assert used.keys() == first_on_node_24.keys()
    assert [name for name in used if int(used[name]) < first_on_node_24[name]] == []
    assert "LONGODDS_URL" in workflow


def test_the_manual_states_the_pages_oldest_browsers_and_cloudflares_setting():
    page = (DIST / "index.html").read_text(encoding="utf-8")
    oldest = re.search("at least (.*?), with", page)[1].replace("&nbsp;", " ")
    manual = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    assert oldest in manual
    assert "SKIP_DEPENDENCY_INSTALL=1" in manual
