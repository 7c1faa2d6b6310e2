// Pictures that go step by step, and Escape to put away a term's meaning.
{
  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-steps] [data-step]");
    if (!button) return;
    const picture = button.closest("[data-steps]");
    const frames = [...picture.firstElementChild.children];
    const now = frames.findIndex((frame) => frame.matches(".current"));
    const next = Math.max(0, now + Number(button.dataset.step)) % frames.length;
    frames.forEach((frame, n) => frame.classList.toggle("current", n === next));
    picture.querySelector("[data-step='-1']").ariaDisabled = String(next === 0);
    picture.querySelector("[data-step='1']").textContent = frames[next + 1] ? "Next step" : "Start again";
  });

  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    for (const term of document.querySelectorAll(".term:is(:hover, :focus-within)")) {
      term.classList.add("dismissed");
      for (const type of ["pointerleave", "pointerdown", "focusout"]) {
        term.addEventListener(type, () => term.classList.remove("dismissed"), { once: true });
      }
    }
  });
}
