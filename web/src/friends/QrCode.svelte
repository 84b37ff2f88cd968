<!-- A link that a phone's camera can read. -->
<script lang="ts">
  import { encode } from "uqr";
  import { t } from "../text/wording";

  let { text }: { text: string } = $props();

  const code = $derived(encode(text, { border: 4 }));
  const squares = $derived(
    code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
  );
</script>

<svg
  viewBox="0 0 {code.size} {code.size}"
  role="img"
  aria-label={t("page-qr-code")}
  shape-rendering="crispEdges"
>
  <path d={squares} />
</svg>

<style>
  /* Dark on light in both themes, since not every camera reads the reverse. */
  svg {
    display: block;
    width: 205px;
    margin-inline: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-2);
    background: #fff;
    fill: var(--ink);
  }
</style>
