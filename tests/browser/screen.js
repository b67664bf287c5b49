// What is wrong with the layout of the screen as it stands, in sentences.
() => {
  const FINGER = 43.5;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isSeen = (element) => element.checkVisibility() && !element.closest(".unseen");
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isSeen);
  const name = (element) => element.ariaLabel || element.textContent.trim() || element.outerHTML;
  const faults = [];

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) faults.push("The page scrolls sideways.");
  if (document.querySelector("main.table .near") && page.scrollHeight > innerHeight)
    faults.push(`The turn needs ${page.scrollHeight - innerHeight} px of scrolling.`);

  const isOnTop = (target) => {
    const { x, y, width, height } = target.getClientRects()[0];
    return target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  // What has scrolled out of sight, or under something that sticks, gets a second try after scrolling.
  function canBeTapped(target) {
    if (isOnTop(target)) return true;
    const scrolled = [];
    for (let box = target; box; box = box.parentElement) scrolled.push([box, box.scrollLeft, box.scrollTop]);
    const isReached = ["center", "start"].some((block) => {
      target.scrollIntoView({ block, behavior: "instant" });
      return isOnTop(target);
    });
    for (const [box, left, top] of scrolled) box.scrollTo({ left, top, behavior: "instant" });
    return isReached;
  }

  for (const control of all("a, button, select, summary, input")) {
    const target = control.matches("[type=radio], [type=checkbox]") ? control.closest("label") : control;
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < FINGER) faults.push(`${name(control)} is only ${width} × ${height} px.`);
    if (!control.matches(".slot") && !canBeTapped(target)) faults.push(`${name(control)} cannot be tapped.`);
  }

  // Cards overlap, so what counts is the square at each one's corner that no other covers.
  for (const slot of all("button.slot, button.target")) {
    const { x, y } = slot.getBoundingClientRect();
    const diagonal = [4, 13, 22, 31, 39].map((step) => [x + step, y + step]);
    if (diagonal.some((point) => document.elementFromPoint(...point) !== slot)) faults.push(`${name(slot)} is covered.`);
  }

  // Only people's own names may be shortened: they can be 40 letters long.
  for (const text of all("h1, h2, p, small, b, label > span, .button, .plate, .about, .name")) {
    const isPerson = text.matches(".names") || (text.matches(".name") && text.innerText.length > 12);
    if (!isPerson && text.clientWidth && text.scrollWidth > text.clientWidth + 1) faults.push(`${name(text)} is cut.`);
  }

  const box = (element) => element.getBoundingClientRect();
  const overlap = (one, other) =>
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1 &&
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1;
  const parts = all(".bar, .far .seat, .centre > *, .caption > *, #app > .notices p, .near > *").filter(
    (part) => part.checkVisibility({ opacityProperty: true }) && part.textContent,
  );
  for (const [index, one] of parts.entries())
    for (const other of parts.slice(index + 1))
      if (overlap(box(one), box(other)))
        faults.push(`“${name(one)}” and “${name(other)}” lie on each other.`);

  // A plain face has its rank in its upper half, and a full one in its corner.
  function rankOf(card) {
    const { left, top, width, height } = box(card);
    const [from, to, down] = card.matches(".plain") ? [0.2, 0.8, 0.47] : [0.04, 0.28, 0.22];
    return { left: left + width * from, right: left + width * to, top, bottom: top + height * down };
  }
  const [cards, facts] = [all(".seat [data-card]"), all(".plate :is(.name, .score, .tag)")];
  for (const badge of all(".seat .count").map(box)) {
    for (const card of cards)
      if (overlap(badge, rankOf(card))) faults.push(`A badge hides the rank of the ${name(card)}.`);
    for (const fact of facts) if (overlap(badge, box(fact))) faults.push(`A badge hides ${name(fact)}.`);
  }
  return faults;
};
