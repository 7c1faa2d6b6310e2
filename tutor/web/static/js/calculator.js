// Tapping a tile types it. The server reads the fields as it would read a person's typing.
{
  const form = document.getElementById("calculator");
  const COPIES = { pon: 3, open_kan: 4, closed_kan: 4 };

  const codes = (text) =>
    [...text.matchAll(/(\d+)([mpszf])/g)].flatMap(([, ranks, suit]) => [...ranks].map((rank) => rank + suit));
  const joined = (text) => text.replace(/([mpszf])(?=\d+\1)/g, "");
  const write = (name, value) => {
    form.elements[name].value = value;
    form.dispatchEvent(new Event("input"));
  };
  const append = (name, code) => write(name, joined(form.elements[name].value.trim() + code));

  const meld = (type, [digit, suit]) => {
    const rank = Number(digit) || 5;
    const first = Math.min(rank, 7);
    const ranks = type === "chi" ? [first, first + 1, first + 2] : Array(COPIES[type]).fill(rank);
    // A tapped red five is one tile of its meld.
    return `${type}:${ranks.join("").replace(rank, digit)}${suit}`;
  };

  const listed = (...parts) => parts.filter(Boolean).join(",");

  // Another seat's field holds its tiles and then its melds.
  const addToOther = (name, into, code) => {
    const [, tiles, melds] = form.elements[name].value.trim().match(/^(.*?)[\s,]*([a-z_]{3,}:.*)?$/i);
    if (into === "chi" || into in COPIES) write(name, listed(tiles, melds, meld(into, code)));
    else write(name, listed(joined(tiles + code), melds));
  };

  const full = () => Number(form.querySelector("[name=size]:checked")?.value ?? 13);

  const add = (code) => {
    const { hand, melds } = form.elements;
    const into = form.querySelector("[name=into]:checked").value;
    const size = (hand.value.match(/\d/g) ?? []).length + 3 * (melds.value.split(":").length - 1);
    const other = form.querySelector("[name=whose]:checked")?.value;
    if (code.endsWith("f")) {
      // A set has one of each flower.
      if (!codes(form.elements.flowers.value).includes(code)) append("flowers", code);
    } else if (other) addToOther(other, into, code);
    else if (into === "win" || (into === "hand" && size >= full())) write("win", code);
    else if (into in form.elements) append(into, code);
    else write("melds", listed(melds.value.trim(), meld(into, code)));
  };

  const remove = ({ field, from, melds, remove: code }) => {
    const left = codes(from);
    if (code) left.splice(left.indexOf(code), 1);
    write(field, code ? listed(joined(left.join("")), melds) : from);
  };

  form?.addEventListener("click", (event) => {
    const button = event.target.closest("[data-add], [data-field]");
    if (button?.dataset.add) add(button.dataset.add);
    else if (button) {
      remove(button.dataset);
      // The button is about to be replaced, and would take the focus with it.
      form.querySelector("[name=into]:checked").focus({ preventScroll: true });
    }
  });

  // A field that was marked as wrong when the page loaded may now be right.
  form?.addEventListener("input", () => form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid"));

  // Another rule set has other fields and options, so it needs a new form.
  form?.elements.rules.addEventListener("input", (event) => {
    event.stopPropagation();
    for (const option of form.querySelectorAll("[name=options]")) option.disabled = true;
    form.submit();
  });
}
