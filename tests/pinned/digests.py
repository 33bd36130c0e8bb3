"""Compares all that the command line writes and says with digests.txt, while the core is rebuilt.

    digests.py MORTAR [--write] [--keep FOLDER]
"""
import argparse
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
FORMATS = " ".join(f"-o a.{kind}" for kind in ("tmx", "tmj", "ldtk", "png", "svg", "pdf", "dot", "json"))


def recipe(name, **changes):
    return json.loads((ROOT / f"resources/recipes/{name}.json").read_text()) | changes


def graph(rooms, links, size=None, **more):
    return {"format": "mortar-recipe", "version": 1, "links": [{"from": f"r{a}", "to": f"r{b}"} for a, b in links],
            "rooms": [{"name": f"r{n}"} | ({"size": size} if size else {}) for n in range(rooms)]} | more


def rule(kind, **keys):
    return {"id": "-".join([kind, *keys]), "type": kind} | keys


def castle_with(path, value):
    whole = part = recipe("castle")
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = value
    return whole


def dungeons():
    for name in ("castle", "temple", "tutorial", "sprawl"):
        for planner in ("restart", "backtrack"):
            for seed in (1, 2, 2270):
                yield f"generate --recipe r.json --seed {seed} {FORMATS}", recipe(name, planner=planner), "en"
            yield "survey --recipe r.json --seed 3 --attempts 400 --suggest --json", recipe(name, planner=planner), "en"
    for look in ("", "--tileset slabs", "--tileset slabs --palette dusk"):
        yield f"export project-version-1.mortar {FORMATS} {look}", None, "en"
    yield f"export dungeon-version-1.json {FORMATS} --per-room --overlays --scale 2", None, "de"
    yield "generate --seed 4 --count 3 -o {seed}.png --overlays --json", None, "de"


def verdicts():
    strict = recipe("castle", bags={"large": recipe("castle").get("bags", {}).get("large")}, rules=[
        rule("critical-path", max=19), rule("width", max=11), rule("height", min=8),
        rule("distance", **{"from": "shop", "to": "key", "max": 3}), rule("no-repeat"),
        rule("count", of=["plain", "bricks", "coins"], min=30, max=44, enabled=False)])
    hopeless = graph(8, [pair for room in range(2, 8) for pair in ((0, room), (room, 1))])
    twins = graph(14, [(n, n + 1) for n in range(13)], rules=[rule("no-repeat")], filler_sizes=[[1, 1]])
    for language in ("en", "de"):
        for number in range(7):
            yield f"explain --seed 2270 --attempt {number} -o a.png -o a.svg", None, language
            yield f"explain --seed 2270 --attempt {number} --json", None, language
        for number in range(16):
            yield f"explain --recipe r.json --seed 1 --attempt {number} -o a.svg", strict | {"exit_tries": 60}, language
        for number in range(4):
            yield f"explain --recipe r.json --seed 1 --attempt {number} -o a.svg", twins, language
        for flags in ("-o a.svg", "--json"):
            yield f"explain --recipe r.json --seed 1 --attempt 0 {flags}", hopeless, language
        for source in (recipe("castle"), strict, twins):
            yield "survey --recipe r.json --seed 1 --attempts 4000 --suggest -o a.html -o a.csv", source, language


def faults():
    houses = [(6, 0), (7, 6)] + [(pair // 3, 3 + pair % 3) for pair in range(9)]
    recipes = [graph(8, houses), graph(4, [(0, 1), (2, 3)]), graph(6, [(0, n) for n in range(1, 6)], [1, 1]),
               graph(4, [(0, 1), (1, 2), (2, 3), (3, 1)], [1, 1]), graph(2, [(0, 1), (1, 0)], [1, 1]),
               graph(1, [(0, 0)]), graph(30, []), graph(0, [])]
    recipes += [castle_with(path, value) for path, value in (
        (["links", 8, "lock"], "iron key"), (["links", 7, "lock"], "gold"), (["links", 7, "to"], "start"),
        (["links", 7, "to"], "shoop"), (["links", 7, "to"], " SHOP"), (["links", 7, "fillers"], [3, 1]),
        (["rooms", 6, "entrance"], ["top"]), (["rooms", 6, "entrance"], ["tip"]), (["rooms", 6, "size"], [3, 17]),
        (["rooms", 0, "gives"], "iron key"), (["rooms", 2, "gives"], "spare"), (["rooms", 2, "name"], "a\tb"),
        (["rooms", 2, "name"], "é" * 201), (["rooms", 2, "template"], "herro"), (["palettes"], ["embr"]),
        (["tilesets"], ["x"]), (["feature_chance"], 15), (["exit_trys"], 1), (["version"], 9), (["chunk"], "é" * 50),
        (["rules"], [rule("count", of=["water"], min=28)]), (["rules"], [rule("critical-path", max=15)]),
        (["rules"], [rule("width", max=5), rule("height", max=5)]), (["rules"], [rule("width", min=500)]),
        (["rules"], [rule("height", min=9), rule("height", max=8)]), (["rules"], [rule("width")]),
        (["rules"], [rule("count", of=["water"], min=3), rule("count", of=["water", "coins"], max=2)]),
        (["rules"], [rule("distance", **{"from": "rest", "to": "shop", "min": 2})]), (["rules"], [rule("size")]),
        (["rules"], [rule("no-repeat", max=1)]), (["rules"], [rule("count", of=[], max=1)]),
        (["rules"], [rule("count", off=1)]), (["rules"], [rule("distance", frm="x")]),
        (["templates"], {"t": {"tiles": [".......", "...O..."] + ["......."] * 5}}),
        (["patterns"], {"t": {"tiles": [".......", "...é..."] + ["......."] * 5}}))]
    recipes += ["", "[" * 99, '{"a": 1,\n"a": 2}', '{\n"a": 0,15}', '{"a": 1e999}', "{\n/* a"]
    lines = ["--help", "survay", "generate --sead 3", "generate --palette embr", "generate -o a.bmp", "check gone.json",
             "generate --seed 2270 --max-attempts 2", "generate --seed 2270 --attempt 1", "generate -o no/a.png",
             "generate --seed 1 -o a.png --scale 16", "generate --count 2 -o a.png", "fill --size 9000x1 -o a.png",
             "fill --size 9x9 --outline 3 -o a.png", "export recipe-version-1.json", "palette r.json",
             "generate --tileset a.png", "check gone.json --json"]
    lines += [f"{name} --help" for name in "fill generate export explain survey check tileset palette".split()]
    for language in ("en", "de"):
        yield from (("check r.json", source, language) for source in recipes)
        yield from ((line, "x", language) for line in lines)


def art():
    for language in ("en", "de"):
        for flags in ("", "--tight", "--wrap", "--shape circle", "--shape rounded", "--min-size 99 --max-size 99 --gap-min-size 99"):
            yield f"fill --size 90x70 --seed 5 --shade #202030,#c0c0d0 -o a.png {flags}", None, language
        for flags in ("--preset cobbles", "--preset rubble --tile-size 32", "--tile-size 8 --variants 40", "--tileset keep --palette ember"):
            yield f"tileset --seed 2 -o a.tsx {flags}", None, language
    yield "palette ember -o a.gpl -o a.pal -o a.hex -o a.txt -o a.act -o a.png --json", None, "en"


def digest(number, case):
    line, source, language = case
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for fixture in (ROOT / "tests/fixtures").glob("*version-1*"):
            shutil.copy(fixture, folder)
        (folder / "r.json").write_text(source if isinstance(source, str) else json.dumps(source), encoding="utf-8")
        done = subprocess.run([options.program.resolve(), *shlex.split(line)], cwd=folder, capture_output=True,
                              env=os.environ | {"LANGUAGE": language, "LC_ALL": "C.UTF-8" if language == "en" else "de_DE.UTF-8", "TZ": "UTC"})
        (folder / "said").write_bytes(b"%d\n%s%s" % (done.returncode, re.sub(rb'"elapsed_ms": .*', b"", done.stdout), done.stderr))
        if options.keep:
            shutil.copytree(folder, options.keep / str(number), dirs_exist_ok=True)
        whole = b"".join(file.name.encode() + file.read_bytes() for file in sorted(folder.iterdir()))
    return f"{hashlib.sha256(whole).hexdigest()[:12]} {number} {language} {line.replace(FORMATS, '-o ...').strip()}"


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("program", type=Path)
parser.add_argument("--write", action="store_true")
parser.add_argument("--keep", type=Path)
options = parser.parse_args()
cases = [*dungeons(), *verdicts(), *faults(), *art()]
with ThreadPoolExecutor(2) as pool:
    found = list(pool.map(digest, range(len(cases)), cases))
if options.write:
    (HERE / "digests.txt").write_text("\n".join(found) + "\n")
changed = [line for line, pinned in zip(found, (HERE / "digests.txt").read_text().splitlines(), strict=True) if line != pinned]
print(*changed, f"{len(found) - len(changed)} of {len(found)} are as pinned", sep="\n")
sys.exit(bool(changed))
