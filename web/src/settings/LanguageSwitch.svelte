<!-- Changes the page's language on the spot. -->
<script lang="ts">
  import Choice from "../controls/Choice.svelte";
  import { catalogue, LANGUAGES } from "../text/catalogue.svelte";
  import { t } from "../text/wording";
  import { chooseLanguage, languageName } from "./language";

  let unfetched = $state(false);

  function choose(language: string) {
    unfetched = false;
    chooseLanguage(language).catch(() => (unfetched = true));
  }
</script>

<Choice
  legend={t("page-language")}
  options={LANGUAGES}
  label={languageName}
  note={unfetched ? t("page-language-unfetched") : undefined}
  bind:value={() => catalogue.language, choose}
/>
