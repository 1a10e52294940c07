"""Creating a tournament and changing its settings, on the stock admin's forms."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from tournament.admin import exports, formats, people, privacy, urls
from tournament.admin.pages import account, frame, without_history
from tournament.admin.settings_form import (
    FOR_CHANGING,
    FOR_CREATING,
    NewTournamentForm,
    SettingsForm,
)
from tournament.models import Tournament
from tournament.operations.tournaments import change_settings, create_tournament
from tournament.reading.namesakes import look_alikes
from tournament.views.refusing import refusal_as_message


class TournamentAdmin(admin.ModelAdmin[Tournament]):
    view_on_site = False

    def get_urls(self) -> list[URLPattern]:
        presets = path("presets/", self.admin_site.admin_view(formats.presets), name="presets")
        upload = path("import/", self.admin_site.admin_view(exports.upload), name="import")
        return [
            presets,
            upload,
            *people.urlpatterns,
            *privacy.urlpatterns,
            *urls.urlpatterns,  # type: ignore[list-item]
            *without_history(super().get_urls()),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Tournament]:
        return Tournament.objects.organized_by(account(request))

    def get_fieldsets(self, request: HttpRequest, obj: Tournament | None = None) -> Any:
        sections = _form_for(request, obj).sections
        return [(heading, {"fields": fields}) for heading, fields in sections.items()]

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        kwargs["form"] = _form_for(request, obj)
        form: Any = super().get_form(request, obj, *args, **kwargs)
        form.editor = account(request)  # The class is made anew for each request.
        return form

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        """The form's own widgets, without the admin's calendar and pop-up links."""
        return db_field.formfield(**kwargs)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_staff

    def has_add_permission(self, request: HttpRequest) -> bool:
        return account(request).may_organize

    def has_change_permission(self, request: HttpRequest, obj: Tournament | None = None) -> bool:
        return obj is None or obj.is_organized_by(account(request))

    has_view_permission = has_change_permission

    def has_delete_permission(self, request: HttpRequest, obj: Tournament | None = None) -> bool:
        """Only a tournament that never began: results are not to be lost by a slip."""
        return bool(obj and self.has_change_permission(request, obj) and not obj.rounds.exists())

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return [str(tournament) for tournament in objs], {}, set(), []

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        tournaments = list(Tournament.objects.staffed_by(account(request)))
        context = self.admin_site.each_context(request) | {
            "title": _("Tournaments"),
            "tournaments": tournaments,
            "look_alikes": look_alikes(tournaments),
        }
        return TemplateResponse(request, "organizer/tournaments.html", context)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if tournament := context["original"]:
            context |= frame(request, Tournament.objects.get(pk=tournament.pk))
        else:
            context["games"] = Tournament.Game.choices
        context["title"] = _("Settings") if tournament else _("New tournament")
        return super().render_change_form(request, context, *args, **kwargs)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """The form has checked all that it can; only a race gets as far as a refusal."""
        with refusal_as_message(request):
            return super().changeform_view(request, *args, **kwargs)
        return redirect(request.get_full_path())

    def save_model(
        self, request: HttpRequest, obj: Tournament, form: ModelForm[Tournament], change: bool
    ) -> None:
        if isinstance(form, NewTournamentForm):
            create_tournament(obj, form.brackets, by=account(request))
            formats.keep_estimate(request, obj, form.teams)
        else:
            change_settings(obj, by=account(request))

    def response_add(self, request: HttpRequest, obj: Tournament, *args: Any) -> HttpResponse:
        return redirect("admin:teams", obj.pk)

    def response_change(self, request: HttpRequest, obj: Tournament) -> HttpResponse:
        messages.success(request, _("The settings are saved."))
        return redirect("admin:desk", obj.pk)


def _form_for(request: HttpRequest, tournament: Tournament | None) -> type[SettingsForm]:
    if tournament:
        return FOR_CHANGING[tournament.game]
    return FOR_CREATING[formats.chosen_game(request)]
