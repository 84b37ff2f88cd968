// What decides whether a tournament may take the player to another table.
import type { Component } from "svelte";
import { keyHolders } from "../api/keys";
import { recall, remember } from "../browser/storage";

class Whereabouts {
  /** Whether the page shows a table at which the player has a game to play. */
  playing = $state(false);
  /** Rises whenever the player may have entered a tournament. At 0, a guest’s page listens for no round. */
  entries = $state(Number(recall("in-tournament", false)));
  /** Says where a tournament stands. The club lends it, since a table's page does not import the club. */
  Progress = $state.raw<Component<{ id: string }> | null>(null);

  mayHaveEntered(): void {
    this.entries += 1;
  }

  /** So that a page that is opened later listens too. */
  noteEntered(entered: boolean): void {
    remember("in-tournament", entered);
  }
}

export const whereabouts = new Whereabouts();

// A member may have signed up on another device.
keyHolders.addEventListener("member", () => (whereabouts.entries ||= 1));
