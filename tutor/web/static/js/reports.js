// The projector's view follows the arrow keys and a presenter's clicker.
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  for (const link of document.querySelectorAll("[data-slide-keys]")) {
    if (!link.dataset.slideKeys.split(" ").includes(event.key)) continue;
    event.preventDefault();
    link.click();
  }
});
