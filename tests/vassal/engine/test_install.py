import os
import subprocess
import sys
import zipfile

import pytest

from builder.diagnostics import CannotRunError
from builder.vassal.engine import install
from builder.vassal.engine.install import find_vassal
from builder.vassal.engine.process import Driver, EngineStoppedError


def create(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch(0o755)
    return [folder / name for name in names]


@pytest.fixture(autouse=True)
def bare_machine(monkeypatch, tmp_path):
    monkeypatch.delenv("VASSAL_HOME", raising=False)
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(install, "usual_folders", lambda: [tmp_path])


@pytest.fixture
def system_java(tmp_path):
    return create(tmp_path, "bin/java.exe" if os.name == "nt" else "bin/java")[0]


@pytest.mark.parametrize(
    "files",
    [
        ("VASSAL-3.7.1/lib/Vengine.jar", "VASSAL-3.7.1/jre/bin/java.exe"),
        (
            "VASSAL.app/Contents/Resources/Java/Vengine.jar",
            "VASSAL.app/Contents/MacOS/jre/bin/java",
        ),
    ],
)
def test_a_bundled_runtime_comes_before_the_systems(tmp_path, system_java, files):
    jar, java = create(tmp_path, *files)
    assert find_vassal() == install.Vassal(jar, java)


def test_the_newest_install_is_taken_unless_one_is_named(tmp_path, system_java, monkeypatch):
    old, new, other = create(
        tmp_path, "VASSAL-3.7.9/lib/Vengine.jar", "vassal-3.7.26/lib/Vengine.jar", "x/Vengine.jar"
    )
    assert find_vassal() == install.Vassal(new, system_java)
    monkeypatch.setenv("VASSAL_HOME", str(tmp_path / "VASSAL-3.7.9"))
    assert find_vassal().jar == old
    assert find_vassal(other).jar == other


def test_without_vassal_or_java_the_message_says_what_to_install(tmp_path):
    with pytest.raises(CannotRunError, match=r"cannot find VASSAL\. Install VASSAL 3\.7"):
        find_vassal()
    create(tmp_path, "VASSAL/lib/Vengine.jar")
    with pytest.raises(CannotRunError, match="Install Java 17"):
        find_vassal()
    with pytest.raises(CannotRunError, match="elsewhere holds no VASSAL"):
        find_vassal(tmp_path / "elsewhere")


def test_a_vassal_that_is_too_old_is_named_before_anything_runs(vmod, tmp_path, system_java):
    (jar,) = create(tmp_path, "old/lib/Vengine.jar")
    with zipfile.ZipFile(jar, "w") as archive:
        archive.writestr("git.properties", "git.version=3.6.19-SNAPSHOT\n")
    result = vmod("verify", "starter", "--vassal", tmp_path / "old")
    assert result.exit_code == 2 and "is 3.6.19, which is too old" in result.stderr


def test_a_crash_shows_the_end_of_what_java_wrote(tmp_path):
    output = tmp_path / "output.txt"
    output.write_text("a harmless line\n" * 500)
    crash = "import sys; sys.stdin.buffer.read(1); print('# A fatal error: SIGSEGV')"
    pipe = subprocess.PIPE
    with (
        subprocess.Popen([sys.executable, "-c", crash], stdin=pipe, stdout=pipe) as process,
        pytest.raises(
            EngineStoppedError, match=r"(?s)stopped, saying: .*# A fatal error: SIGSEGV$"
        ),
    ):
        Driver(process, output, patience=60).call("pieces")
