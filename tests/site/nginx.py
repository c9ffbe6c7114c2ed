"""nginx as Debian sets it up, but on loopback, with the site under a sub-path."""

import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from docs.site.folders import SITE

CONFIGURATION = """
daemon off;
master_process off;
pid pid;
events {{}}
http {{
    include /etc/nginx/mime.types;
    default_type application/octet-stream;
    sendfile on;
    gzip on;
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    server {{
        listen 127.0.0.1:{port};
        location /some/where/ {{ alias "{site}/"; }}
        error_page 404 /some/where/404.html;
    }}
}}
"""


@contextmanager
def nginx():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "nginx.conf").write_text(CONFIGURATION.format(port=port, site=SITE))
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        with subprocess.Popen(
            [program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        ) as process:
            try:
                while not Path(folder, "pid").exists():  # written once it listens
                    assert process.poll() is None, "nginx did not start"
                    time.sleep(0.05)
                yield f"http://127.0.0.1:{port}/some/where/"
            finally:
                process.terminate()
