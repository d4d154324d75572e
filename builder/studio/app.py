"""The studio's addresses, each of which hands over to one of its steps."""

import contextlib
from pathlib import Path
from typing import Any

from flask import Blueprint, Flask, Response, jsonify, request, send_file, send_from_directory
from werkzeug.exceptions import HTTPException

from builder.build import build_module
from builder.diagnostics import CannotRunError
from builder.files.inside import inside
from builder.load.art import has_art
from builder.project import open_project
from builder.report.text import diagnostics_text
from builder.scan.zones import Zone
from builder.studio.guard import guard
from builder.studio.jobs import REFUSALS, Progress, reason
from builder.studio.names import NamesStep
from builder.studio.scans import ScansStep
from builder.studio.shapes import (
    ADJUSTMENTS,
    KIND,
    NAME,
    PAGE,
    TEXT,
    Shape,
    many,
    record,
    require_shape,
    whole,
)
from builder.studio.terrain import TerrainStep
from builder.studio.to_do import to_do
from builder.studio.workspace import Workspace

_PAGE = Path(__file__).parent / "page"
# Windows takes these from its registry, where they are often wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")
MOST_UPLOAD_BYTES = 1024**3

Json = dict[str, Any]


def create_app(space: Workspace, token: str, port: int) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MOST_UPLOAD_BYTES
    guard(app, token, port)
    routes, terrain = Blueprint("studio", __name__), TerrainStep(space)
    _add_page(routes, space, terrain)
    _add_scans(routes, space)
    _add_names(routes, space)
    _add_terrain(routes, space, terrain)
    _add_build(routes, space)
    app.register_blueprint(routes, url_prefix=f"/{token}")
    for refusal in REFUSALS:
        app.register_error_handler(refusal, lambda error: (jsonify(error=reason(error)), 400))
    app.register_error_handler(HTTPException, lambda e: (jsonify(error=e.description), e.code))
    return app


def _sent(shape: Shape) -> Json:
    sent: Json = request.get_json()
    require_shape(sent, shape, "the request")
    return sent


def _add_page(routes: Blueprint, space: Workspace, terrain: TerrainStep) -> None:
    @routes.get("/")
    @routes.get("/<file>")
    def page(file: str = "index.html") -> Response:
        return send_from_directory(_PAGE, file, mimetype=_TYPES.get(Path(file).suffix))

    @routes.get("/art/<path:file>")
    def picture(file: str) -> Response:
        if Path(file).suffix.lower() not in _PICTURES:
            raise CannotRunError(f"{file} is no picture")
        return send_file(inside(space.art, file).resolve())

    @routes.get("/api/status")
    def status() -> Json:
        worker, learner = space.worker, terrain.learner
        return {
            "version": f"{space.history.version} {worker.finished} {learner.finished}",
            "undo": space.history.last,
            "progress": worker.progress,
            "learning": learner.progress or (learner.outcome if learner.failed else None),
            "finished": worker.finished,
            "outcome": worker.outcome,
            "failed": worker.failed,
        }

    @routes.get("/api/overview")
    def overview() -> Json:
        index, painting = space.index(), None
        # A board of spaces has nothing to paint.
        with contextlib.suppress(CannotRunError):
            painting = terrain.painting(None)
        return {
            "title": index.game.title,
            "boards": [board.id for board in index.map_boards],
            "toDo": [{"step": step, "text": text} for step, text in to_do(space, painting)],
        }

    @routes.post("/api/undo")
    def undo() -> Json:
        space.history.undo()
        return {}


def _add_scans(routes: Blueprint, space: Workspace) -> None:
    step = ScansStep(space)

    @routes.get("/api/scans")
    def scans() -> Json:
        return {"scans": step.names()}

    @routes.post("/api/scans")
    def add() -> Json:
        given: Json = {key: request.args.get(key, "") for key in ("kind", "file", "front")}
        given["page"] = request.args.get("page", 1, int)
        require_shape(given, record(kind=KIND, file=TEXT, front=TEXT, page=PAGE), "the request")
        return {"name": step.add(stream=request.stream, **given)}

    routes.get("/api/scans/<name>", endpoint="scan")(step.state)

    @routes.get("/api/scans/<name>/picture")
    def scan_picture(name: str) -> Response:
        return Response(step.picture(name), mimetype="image/jpeg")

    @routes.post("/api/scans/<name>")
    def adjust(name: str) -> Json:
        step.change(name, _sent(ADJUSTMENTS))
        return {}

    @routes.post("/api/scans/<name>/<any(cut, fit):work>")
    def work_on(name: str, work: str) -> Json:
        space.worker.start(
            lambda progress: (step.cut if work == "cut" else step.fit)(name, progress)
        )
        return {}


def _add_names(routes: Blueprint, space: Workspace) -> None:
    step = NamesStep(space)
    routes.get("/api/names", endpoint="names")(step.state)

    @routes.post("/api/names")
    def name() -> Json:
        factors = many(TEXT, 20) | {"type": ["array", "null"]}
        step.name(**_sent(record(cell=TEXT, unit=TEXT, factors=factors)))
        return {}

    @routes.post("/api/zones")
    def zones() -> Json:
        zone = record(kind=TEXT, box=many(whole(0, 100), 4, 4))
        sent = _sent(record(sheet=TEXT, zones=many(zone, 20)))
        step.mark(
            sent["sheet"], [Zone(z["kind"], tuple(map(int, z["box"]))) for z in sent["zones"]]
        )
        return {}

    @routes.post("/api/read")
    def read() -> Json:
        space.worker.start(step.read)
        return {}

    @routes.post("/api/accept")
    def accept() -> Json:
        space.worker.start(lambda _: step.accept())
        return {}


def _add_terrain(routes: Blueprint, space: Workspace, step: TerrainStep) -> None:
    routes.get("/api/boards/<board>", endpoint="board")(step.board)
    routes.get("/api/boards/<board>/terrain", endpoint="terrain")(step.state)

    @routes.get("/api/boards/<board>/picture")
    def board_picture(board: str) -> Response:
        return Response(step.picture(board), mimetype="image/jpeg")

    @routes.post("/api/boards/<board>/stroke")
    def stroke(board: str) -> Json:
        members, mode = many(whole(0, 9_999_999), 100_000), {"enum": ["paint", "add", "erase"]}
        step.stroke(board, **_sent(record(kind=TEXT, name=NAME, members=members, mode=mode)))
        return {}

    @routes.post("/api/boards/<board>/propose")
    def propose(board: str) -> Json:
        space.worker.start(lambda progress: step.propose(board, progress))
        return {}

    @routes.post("/api/boards/<board>/<any(confirm, drop):verdict>")
    def settle(board: str, verdict: str) -> Json:
        step.settle(board, confirm=verdict == "confirm")
        return {}


def _add_build(routes: Blueprint, space: Workspace) -> None:
    def built(progress: Progress) -> str:
        progress("checking the pack")
        project = open_project(space.pack, art=space.art if has_art(space.art) else None)
        progress("building the module")
        output = inside(space.pack, f"output/{project.index.game.id}.vmod")
        # The cache lies outside the two folders.
        build_module(project, output, cache=False)
        return f"Built {output.resolve()}\n\n{diagnostics_text(project.diagnostics)}".strip()

    @routes.post("/api/build")
    def build() -> Json:
        space.worker.start(built)
        return {}
