<!-- Sends cards, wares and coins across the table as each frame arrives. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { art } from "../../theme/art";
  import CardFace from "./cards/CardFace.svelte";
  import { flightsOf, type Flight } from "./flights";
  import { isWare } from "./pieces";

  import { getScene, factsOf } from "./scene";
  import type { JamboEvent } from "./types";

  const MOST_FLIGHTS = 16;

  const scene = getScene();
  let layer: HTMLElement;
  let flights: Flight[] = $state.raw([]);
  let before = { view: scene.view, guide: scene.guide };
  const move = $derived(scene.events.at(-1)?.move);

  $effect(() => {
    void move;
    untrack(() => {
      const events = (scene.pace ? scene.events : []) as JamboEvent[];
      flights = events
        .filter((event) => event.move === move)
        .flatMap((event) => flightsOf(event, before, scene.view))
        .slice(0, MOST_FLIGHTS);
      before = { view: scene.view, guide: scene.guide };
    });
  });

  function centreOf(place: string): string {
    const box = layer.parentElement!.querySelector(`[data-place="${place}"]`)!.getBoundingClientRect();
    const origin = layer.getBoundingClientRect();
    return `calc(${box.x + box.width / 2 - origin.x}px - 50%) calc(${box.y + box.height / 2 - origin.y}px - 50%)`;
  }

  function travel(node: HTMLElement, flight: Flight, place: number) {
    const [from, to] = [centreOf(flight.from), centreOf(flight.to)];
    const animation = node.animate(
      [
        { translate: from, scale: 0.7, opacity: 0 },
        { scale: 1.1, opacity: 1, offset: 0.15 },
        { scale: 1, opacity: 1, offset: 0.9 },
        { translate: to, scale: 0.8, opacity: 0 },
      ],
      {
        duration: scene.pace * 0.8,
        delay: (place / flights.length) * scene.pace * 0.35,
        easing: "ease-in-out",
      },
    );
    animation.onfinish = () => (flights = flights.filter((other) => other !== flight));
    return () => animation.cancel();
  }
</script>

<div class="flights" aria-hidden="true" bind:this={layer}>
  {#each flights as flight, place (flight)}
    <div class="flight" {@attach (node) => untrack(() => travel(node, flight, place))}>
      {#if flight.thing === "gold"}
        <img class="coin" src={art("jambo/gold")} alt="" />
      {:else if flight.thing && isWare(flight.thing)}
        <img src={art(`jambo/wares/${flight.thing}`)} alt="" />
      {:else}
        <div class="card"><CardFace card={flight.thing} facts={factsOf(scene)} /></div>
      {/if}
    </div>
  {/each}
</div>

<style>
  .flights {
    position: absolute;
    inset: 0;
    z-index: 2;
    overflow: hidden;
    pointer-events: none;
  }
  .flight {
    position: absolute;
    opacity: 0;
    filter: drop-shadow(0 6px 6px #0005);
  }
  img {
    width: 2.8em;
  }
  .coin {
    width: 1.8em;
  }
  .card {
    width: 5em;
    height: 7.1em;
  }
</style>
