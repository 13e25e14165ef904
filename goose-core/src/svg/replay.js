// Notebooks move a script away from its markup, so this starts every replay that is not yet running.
document.querySelectorAll(".goose-replay").forEach((root) => {
  if (root.started) return;
  root.started = true;
  const STEP_MS = 170, FLIGHT_MS = 650, LONGEST_MOVE_MS = 4000, REST_MS = 900;
  const part = (name) => root.querySelector(`[data-${name}]`);
  const [frames, spots, players, unit] =
    ["frames", "spots", "players", "unit"].map((key) => JSON.parse(root.dataset[key]));
  const { sayPlay, sayPause, sayCount, sayReady } = root.dataset;
  const fragments = part("fragments").textContent.split("\n").slice(1);
  const layers = [...root.querySelectorAll("[data-layer]")];
  const [path, dice] = layers, [ring, ...pieces] = layers.slice(-players - 1);
  const slider = root.querySelector("input");
  const last = frames.length - 1;
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let shown = 0, playing = false;
  // Whatever is under way stops when it finds that a later action has begun.
  let action = 0;

  // The dice and the words of a throw, which come before its moves.
  function announce(index) {
    const [looks, sentences] = frames[index];
    root.dataset.throw = slider.value = shown = index;
    dice.innerHTML = fragments[looks[layers.indexOf(dice)]];
    part("count").textContent = sayCount.replaceAll("{throw}", index);
    part("narration").innerHTML = sentences.map((line) => `<bdi dir="ltr">${fragments[line]}</bdi>`).join(" ");
    if (!sentences.length) part("narration").textContent = sayReady;
  }

  function show(index) {
    frames[index][0].forEach((look, layer) => (layers[layer].innerHTML = fragments[look]));
    announce(index);
  }

  function* leaps(hops) {
    for (const [seat, from, to, walks] of hops) {
      const stride = walks ? Math.sign(to - from) : to - from;
      for (let at = from; at !== to; at += stride) {
        yield { seat, from: spots[at], to: spots[at + stride], ms: walks ? STEP_MS : FLIGHT_MS };
      }
    }
  }

  function draw({ seat, from, to }, done) {
    const [x, y] = from.map((start, axis) => start + (to[axis] - start) * done);
    const lift = Math.sin(Math.PI * done);
    const scale = (unit / 177) * (1 + 0.25 * lift);
    const transform = `translate(${x} ${y - 0.3 * unit * lift}) scale(${scale})`;
    pieces[seat].firstElementChild.setAttribute("transform", transform);
  }

  async function advance(mine) {
    const way = calm.matches ? [] : [...leaps(frames[shown + 1][2])];
    const pace = Math.min(1, LONGEST_MOVE_MS / way.reduce((sum, leap) => sum + leap.ms, 0));
    path.replaceChildren();
    ring.replaceChildren();
    announce(shown + 1);
    let began = performance.now();
    for (const leap of way) {
      const ms = leap.ms * pace;
      while (performance.now() < began + ms) {
        draw(leap, (performance.now() - began) / ms);
        await new Promise(requestAnimationFrame);
        if (mine !== action) return;
      }
      draw(leap, 1);
      began += ms;
    }
    show(shown);
  }

  function stopAt(index) {
    action += 1;
    playing = false;
    part("play").textContent = sayPlay;
    show(index);
  }

  async function play() {
    stopAt(shown === last ? 0 : shown);
    const mine = action;
    playing = true;
    part("play").textContent = sayPause;
    while (mine === action && shown < last && root.isConnected) {
      await advance(mine);
      if (shown < last) await new Promise((wake) => setTimeout(wake, REST_MS));
    }
    if (mine === action) stopAt(shown);
  }

  part("play").onclick = () => (playing ? stopAt(shown) : play());
  part("back").onclick = () => stopAt(Math.max(shown - 1, 0));
  part("next").onclick = () => {
    stopAt(shown);
    if (shown < last) advance(action);
  };
  slider.oninput = () => stopAt(slider.valueAsNumber);
  part("panel").style.display = "block";
  // The picture's description is that of the last throw; the narration takes its place.
  root.querySelector("desc")?.remove();
  show(0);
});
