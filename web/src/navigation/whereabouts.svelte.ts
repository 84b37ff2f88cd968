// What decides whether a tournament may take the player to another table.
import { recall, remember } from "../browser/storage";

class Whereabouts {
  /** Whether the page shows a table at which the player has a game to play. */
  playing = $state(false);
  /** Rises whenever the player may have entered a tournament. At 0, a guest’s page listens for no round. */
  entries = $state(Number(recall("in-tournament", false)));

  mayHaveEntered(): void {
    this.entries += 1;
  }

  /** So that a page that is opened later listens too. */
  noteEntered(entered: boolean): void {
    remember("in-tournament", entered);
  }
}

export const whereabouts = new Whereabouts();
