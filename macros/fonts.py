"""The book's typefaces: whole for the PDF, cut down for the site."""

from base64 import b64encode
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from macros.publish.cache import digest, made_once
from macros.publish.files import Files, write_files
from macros.publish.npm import Package, fetch

_LICENCE = "LICENSE_FONT"
_PLEX = Package(
    "@expo-google-fonts/ibm-plex-sans",
    "0.4.1",
    (
        _LICENCE,
        "400Regular/IBMPlexSans_400Regular.ttf",
        "400Regular_Italic/IBMPlexSans_400Regular_Italic.ttf",
        "600SemiBold/IBMPlexSans_600SemiBold.ttf",
        "600SemiBold_Italic/IBMPlexSans_600SemiBold_Italic.ttf",
    ),
    "3c439a9e1be3668dc4c378d51311d8a9260ff9034d842e8ce12ce121077593e3",
)
_EXO = Package(
    "@expo-google-fonts/exo-2",
    "0.4.2",
    (_LICENCE, "700Bold/Exo2_700Bold.ttf"),
    "66af9def7c777d1c3b317e344787eb6a7fb3b7add62f5dbd5e7d783beb00b0f4",
)
# Latin-1, Russian, punctuation, arrows and the signs of arithmetic.
_CHARACTERS = "20-7E,A0-FF,401,410-44F,451,2010-2026,2116,2190-2195,2212,2248,2260,2264,2265,2713"
_FEATURES = "kern,tnum,locl"


@dataclass(frozen=True)
class _Face:
    family: str
    """Not the font's own name: the licence of Plex reserves that for unchanged files."""
    weight: int
    style: str
    package: Package
    file: str


_SITE_FACES = (
    _Face("Greywing Text", 400, "normal", _PLEX, _PLEX.files[1]),
    _Face("Greywing Text", 400, "italic", _PLEX, _PLEX.files[2]),
    _Face("Greywing Text", 600, "normal", _PLEX, _PLEX.files[3]),
    _Face("Greywing Display", 600, "normal", _EXO, _EXO.files[1]),
)


def font_folders() -> list[Path]:
    """Complete TrueType files of IBM Plex Sans and Exo 2."""
    return [fetch(_PLEX), fetch(_EXO)]


def write_fonts(site: Path) -> None:
    recipe = digest({"recipe": repr((_SITE_FACES, _CHARACTERS, _FEATURES)).encode()})
    write_files(site / "fonts", made_once(f"fonts/{recipe[:12]}", _make))


def _make() -> Files:
    # Inside the style sheet the fonts arrive before the first paint, so the text never shifts,
    # and a copy opened from disk may use them.
    rules = [
        f'@font-face{{font-family:"{face.family}";font-weight:{face.weight};'
        f"font-style:{face.style};src:url(data:font/woff2;base64,{b64encode(_cut(face)).decode()})}}"
        for face in _SITE_FACES
    ]
    return {"fonts.css": "\n".join(rules).encode()} | {
        f"LICENSE-{name}.txt": (fetch(package) / _LICENCE).read_bytes()
        for name, package in (("ibm-plex-sans", _PLEX), ("exo-2", _EXO))
    }


def _cut(face: _Face) -> bytes:
    from fontTools import subset  # type: ignore[import-untyped]

    options = subset.Options(
        flavor="woff2", hinting=False, layout_features=_FEATURES.split(","), name_IDs=[0, 1, 2, 14]
    )
    options.drop_tables += ["meta"]
    font = subset.load_font(fetch(face.package) / face.file, options)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=subset.parse_unicodes(_CHARACTERS))
    cutter.subset(font)
    for record in font["name"].names:
        if record.nameID == 1:
            record.string = face.family
    packed = BytesIO()
    subset.save_font(font, packed, options)
    return packed.getvalue()
