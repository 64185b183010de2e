/** The life cycle in a few lines, with no physics: all that the stress tests expect of a game. */
export class Model {
  state = 'ready';
  generation = 1;

  #move(from, to) {
    if (from.includes(this.state)) this.state = to;
  }

  start = () => this.#move(['ready'], 'running');
  pause = () => this.#move(['running'], 'paused');
  resume = () => this.#move(['paused'], 'running');
  step = () => this.#move(['ready', 'running'], 'paused');
  seek = () => this.#move(['running', 'lost'], 'paused');
  toggle = () => (this.state === 'running' ? this.pause() : this.resume());

  reset = () => {
    this.state = 'ready';
    this.generation += 1;
  };
}
