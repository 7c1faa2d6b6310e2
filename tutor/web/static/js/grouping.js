// Tapping tiles puts them into groups. The lists of letters hold the answer, as without a script.
{
  const pieces = (field) => [...field.querySelectorAll(".piece")];
  const list = (piece) => piece.querySelector("select");
  const button = (piece) => piece.querySelector("button");
  const lifted = (field) => pieces(field).filter((piece) => button(piece).ariaPressed === "true");
  const loose = (field) => pieces(field).filter((piece) => !list(piece).selectedIndex);

  const control = (className, ...contents) => {
    const made = Object.assign(document.createElement("button"), { type: "button", className });
    made.append(...contents);
    return made;
  };

  const draw = (field) => {
    const groups = new Map();
    for (const piece of pieces(field)) {
      const letter = list(piece).selectedIndex;
      button(piece).disabled = letter > 0;
      if (letter) groups.set(letter, [...(groups.get(letter) ?? []), piece]);
    }
    const shown = [...groups.values()].map((members) => {
      const faces = members.map((piece) => piece.querySelector(".tile").cloneNode(true));
      const group = control("bare run", ...faces);
      group.ariaLabel = `Undo the group ${faces.map((face) => face.getAttribute("aria-label")).join(", ")}`;
      group.onclick = () => {
        for (const piece of members) list(piece).selectedIndex = 0;
        draw(field);
        button(members[0]).focus();
      };
      return group;
    });
    if (lifted(field).length === 2) {
      shown.push(control("small", "Make a pair"));
      shown.at(-1).onclick = () => join(field, lifted(field));
    }
    field.querySelector(".made").replaceChildren(...shown);
  };

  const join = (field, members) => {
    const used = pieces(field).map((piece) => list(piece).selectedIndex);
    const letter = [1, 2, 3, 4, 5, 6, 7].find((index) => !used.includes(index));
    for (const piece of members) {
      list(piece).selectedIndex = letter;
      button(piece).ariaPressed = "false";
    }
    draw(field);
    const next = lifted(field)[0] ?? loose(field)[0];
    const yes = field.form.querySelector("[value=yes]");
    if (!next) yes.checked = true;
    (next ? button(next) : yes).focus({ preventScroll: true });
  };

  document.addEventListener("click", (event) => {
    const piece = event.target.closest(".piece button")?.parentElement;
    if (!piece) return;
    const field = piece.closest(".grouping");
    const before = lifted(field);
    button(piece).ariaPressed = String(!before.includes(piece));
    const now = lifted(field);
    const twins = before.length === 2 && before[0].dataset.code === before[1].dataset.code;
    // Two alike and then another tile: the two were a pair, and the third starts the next group.
    if (now.length === 3 && twins && piece.dataset.code !== before[0].dataset.code) join(field, before);
    else if (now.length === 3 || (now.length === 2 && loose(field).length === 2)) join(field, now);
    else draw(field);
  });

  // A card that comes back with a hint or an error still has its groups.
  const restore = () => document.querySelectorAll(".grouping").forEach(draw);
  document.addEventListener("htmx:after:swap", restore);
  restore();
}
