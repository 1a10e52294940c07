/** Shows, for each stage, only the fields that its format has a use for. */

/** As `Format.has_schedule` says. These work out their own number of rounds. */
const WITH_SCHEDULE = ["round_robin", "knockout", "double_knockout"];

/** @type {Record<string, (format: string) => boolean>} */
const IS_USED_BY = {
  round_count: (format) => format !== "" && !WITH_SCHEDULE.includes(format),
  games: Boolean,
  take: Boolean,
  groups: (format) => format === "round_robin",
  third_place: (format) => format === "knockout",
};

for (const stage of document.querySelectorAll(".stage")) {
  const format = /** @type {HTMLSelectElement} */ (stage.querySelector("[name$=-format]"));
  const show = () => {
    for (const [name, isUsedBy] of Object.entries(IS_USED_BY)) {
      const field = stage.querySelector(`[name$=-${name}]`)?.closest(".field");
      field?.toggleAttribute(
        "hidden",
        !isUsedBy(format.value) && !field.querySelector(".errorlist"),
      );
    }
  };
  format.addEventListener("change", show);
  show();
}
