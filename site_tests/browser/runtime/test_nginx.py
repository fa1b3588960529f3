"""A real nginx with its stock types and no compression, at a sub-path, fed by Git on Windows."""

import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from macros.publish.files import read_files, write_files
from macros.publish.server import HOST
from site_tests.browser.steps.dice import CHAPTER, expect_rolls, first_die
from site_tests.browser.steps.frame import open_tool
from site_tests.programs import program

CONFIG = """
daemon off; master_process off; pid {home}/pid; events {{}}
http {{
    include {types};
    default_type application/octet-stream;
    access_log off;
    {temporary_paths}
    server {{ listen {host}:{port}; root {home}/www; }}
}}
"""


@contextmanager
def nginx(home):
    binary = Path(program("nginx"))
    places = (binary.parents[1] / "etc/nginx/mime.types", Path("/etc/nginx/mime.types"))
    with socket.create_server((HOST, 0)) as free:
        port = free.getsockname()[1]
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    config = CONFIG.format(
        home=home,
        types=next(filter(Path.is_file, places)),
        temporary_paths=" ".join(f"{kind}_temp_path {home}/{kind};" for kind in kinds),
        host=HOST,
        port=port,
    )
    (home / "nginx.conf").write_text(config)
    with subprocess.Popen([binary, "-e", "stderr", "-c", home / "nginx.conf"]) as server:
        try:
            # It writes this file once it listens.
            while not (home / "pid").exists():
                assert server.poll() is None
                time.sleep(0.05)
            yield f"http://{HOST}:{port}/"
        finally:
            server.terminate()


def as_git_on_windows_would(content):
    is_text = b"\0" not in content[:8000]
    return content.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n") if is_text else content


def test_dice_roll_and_the_site_is_kept(new_page, site_folder, tmp_path):
    files = {name: as_git_on_windows_would(file) for name, file in read_files(site_folder).items()}
    write_files(tmp_path / "www/games/rules", files)
    page = new_page(service_workers="allow")
    with nginx(tmp_path) as origin:
        site = f"{origin}games/rules/"
        page.goto(site + CHAPTER)
        first_die(page).click()
        expect_rolls(page, 1)
        page.wait_for_selector("html[data-offline=ready]")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    open_tool(page, site, "kosmos-fight", "ru")
