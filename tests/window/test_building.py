import shutil
import threading
from socketserver import StreamRequestHandler, TCPServer

from inkdigits.system import places
from inkdigits.window import build


def test_gradle_goes_through_https_proxy(tmp_path, monkeypatch):
    shutil.copy(places.SHIPPED / "java_gui" / "settings.gradle", tmp_path)
    (tmp_path / "api").mkdir()
    (tmp_path / "build.gradle").write_text("""
        configurations { libraries }
        dependencies { libraries 'no.such:library:1' }
        tasks.register('fetch') { doLast { configurations.libraries.resolve() } }
    """)
    request_lines = []

    class RefusingProxy(StreamRequestHandler):
        def handle(self):
            request_lines.append(self.rfile.readline())
            self.wfile.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")

    with TCPServer(("127.0.0.1", 0), RefusingProxy) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        monkeypatch.setenv("HTTPS_PROXY", f"http://127.0.0.1:{proxy.server_address[1]}")
        assert build.run_gradle(
            tmp_path, "-Dorg.gradle.internal.repository.max.tentatives=1", "fetch"
        )
        proxy.shutdown()
    assert request_lines[0].startswith(b"CONNECT ")
