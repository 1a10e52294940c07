// What Django's JavaScript catalogue, /i18n/catalog.js, defines in every page that loads it.

declare function gettext(message: string): string;
declare function ngettext(singular: string, plural: string, count: number): string;
declare function pgettext(context: string, message: string): string;
declare function npgettext(
  context: string,
  singular: string,
  plural: string,
  count: number,
): string;
declare function interpolate(
  format: string,
  values: Record<string, string | number>,
  named: true,
): string;
