import json

import typer

from benchmarks.drills import (
    bad_requests,
    image_sizes,
    kills,
    long_calls,
    overload,
    photos,
    reloads,
    soak,
)

DRILLS = {
    "soak": soak.run_soak,
    "overload": overload.run_overload,
    "photos": photos.run_photos,
    "long-calls": long_calls.measure_long_calls,
    "image-sizes": image_sizes.measure_image_sizes,
    "kills": kills.run_kills,
    "reloads": reloads.run_reloads,
    "bad-requests": bad_requests.run_bad_requests,
}

app = typer.Typer(result_callback=lambda report: print(json.dumps(report, indent=2)))
for name, drill in DRILLS.items():
    app.command(name)(drill)
app()
