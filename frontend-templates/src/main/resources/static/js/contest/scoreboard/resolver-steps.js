// A ceremony as a list of frames that can be shown in any order. It touches no page and knows no contest rules.

export class Ceremony {
  #steps;
  #revealed = 0;
  #moved = 0;

  /** Takes the server's rows and steps, and how many ranks get each medal unless the contest's settings have given them. */
  constructor({ rows, steps }, medals) {
    this.order = rows.map((row) => ({ ...row, ...row.line, faces: [...row.line.faces] }));
    this.#steps = steps.map((step) => ({ ...step }));
    this.#seek(steps.length, steps.length);
    for (const row of this.order) {
      let lastRank = 0;
      const chosen = medals && row.scores && Object.keys(medals).find((metal) => row.rank <= (lastRank += medals[metal]));
      row.medal = chosen || row.finalMedal;
      row.finalRank = row.rank;
    }
    this.frames = this.#plan();
  }

  /** A frame has shown so many steps' cells, and moved so many steps' rows: one fewer while a row is about to climb. */
  #plan() {
    const frames = [];
    let done = 0;
    for (let place = this.order.length - 1; place >= 0; place--) {
      const add = (more) => frames.push({ place, revealed: done, moved: done, ...more });
      add();
      while (this.#steps[done]?.from === place) {
        const step = this.#steps[done++];
        if (step.to !== place) add({ moved: done - 1, turned: step });
        add(step.to === place ? { turned: step } : { climbed: step });
      }
      const { medal, awards } = this.order[place];
      if (medal || awards.length) add({ award: true });
    }
    return [...frames, { place: -1, revealed: done, moved: done }];
  }

  /** Puts the rows as they are in a frame, and returns it with the step that comes next in its row, if one does. */
  show(index) {
    const frame = this.frames[index];
    this.#seek(frame.revealed, frame.moved);
    const next = this.#steps[frame.revealed];
    const waiting = frame.revealed === frame.moved && next?.from === frame.place;
    return { ...frame, next: waiting ? next : undefined, left: this.#steps.length - frame.revealed };
  }

  #seek(revealed, moved) {
    while (this.#moved > moved || this.#revealed > revealed) {
      if (this.#moved === this.#revealed) this.#move(this.#steps[--this.#moved], "to", "from");
      else this.#turn(this.#steps[--this.#revealed]);
    }
    while (this.#moved < moved || this.#revealed < revealed) {
      if (this.#moved === this.#revealed) this.#turn(this.#steps[this.#revealed++]);
      else this.#move(this.#steps[this.#moved++], "from", "to");
    }
    let ahead = 0;
    this.order.forEach((row, place) => {
      const above = this.order[place - 1];
      row.rank = above?.level === row.level ? above.rank : ahead + 1;
      if (row.ranked) ahead++;
    });
  }

  // These two swap a row's values with the step's, so the same call undoes them.

  #turn(step) {
    const row = this.order[step.from];
    [row.faces[step.column], step.face] = [step.face, row.faces[step.column]];
    [row.score, step.score] = [step.score, row.score];
    [row.penalty, step.penalty] = [step.penalty, row.penalty];
  }

  #move(step, from, to) {
    const [row] = this.order.splice(step[from], 1);
    this.order.splice(step[to], 0, row);
    [row.level, step.level] = [step.level, row.level];
  }
}
