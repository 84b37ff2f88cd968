// A table's client with the coach beside it: hints, explanations of cards, and the review.
import { TableClient } from "../table/client.svelte";
import { Explanations } from "./explanations.svelte";
import { Hints } from "./hints.svelte";
import { ReviewSession } from "./review.svelte";

export class CoachedClient extends TableClient {
  readonly explanations = new Explanations(this.live.id);
  readonly hints = new Hints(this);
  readonly review = new ReviewSession(this);

  override play(moves: string[]): Promise<void> {
    if (this.interactive) this.hints.follow(moves);
    return super.play(moves);
  }

  override undo(to?: number): Promise<number> {
    this.review.open = false;
    return super.undo(to);
  }
}
