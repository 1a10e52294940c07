const field = document.getElementById("address");
const button = document.getElementById("copy");
const status = document.getElementById("copied");

if (field instanceof HTMLInputElement && button && status) {
  button.hidden = false;
  button.addEventListener("click", () => {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    // Over plain HTTP there is no `navigator.clipboard`. If this fails too, the link is selected.
    if (document.execCommand("copy")) status.textContent = status.dataset.text ?? "";
  });
}
