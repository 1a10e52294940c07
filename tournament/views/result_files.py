"""The results as a download, for the public and for the desk."""

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header

from tournament.exchange.results.csv_files import csv_of
from tournament.exchange.results.matches import match_sheet
from tournament.exchange.results.standings import overall_sheet, stage_sheet
from tournament.exchange.results.workbooks import xlsx_of
from tournament.reading.overview import Overview

CSV = "text/csv; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def result_file(overview: Overview, name: str) -> HttpResponse:
    match name:
        case "results.xlsx":
            stages = overview.stages if len(overview.stages) > 1 else []
            sheets = [overall_sheet(overview), match_sheet(overview.evening)]
            sheets += [stage_sheet(overview, stage) for stage in stages]
            response = HttpResponse(xlsx_of(sheets), XLSX)
        case "standings.csv":
            response = HttpResponse(csv_of(overall_sheet(overview)), CSV)
        case "matches.csv":
            response = HttpResponse(csv_of(match_sheet(overview.evening)), CSV)
        case _:
            raise Http404
    file_name = f"{overview.evening.tournament.slug}-{name}"
    response["Content-Disposition"] = content_disposition_header(True, file_name) or "attachment"
    return response
