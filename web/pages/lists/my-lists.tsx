import type { JSX } from "preact";
import { LIMITS } from "#common/protocol/limits";
import type { ListSummary } from "#common/protocol/views";
import { languageName } from "#common/text/language-name";
import { distinct } from "#common/text/names";
import { caseless } from "#common/text/text";
import { locale, plural, t } from "#i18n";
import { api } from "../../net/api";
import { unlessGone } from "../../net/host-calls";
import { Action } from "../../ui/action";
import { Ask } from "../../ui/ask";
import { Confirm } from "../../ui/confirm";
import { CopyLink } from "../../ui/copy-link";
import { SheetPage } from "../../ui/sheet-page";
import { toast } from "../../ui/toast";
import { useLoad } from "../../ui/use-load";
import { carriedLists, renameCarried } from "../host/draft";
import "../../ui/cards.css";
import { answerTo, inPath } from "../../net/api";
import { fetchList } from "../../net/host-calls";
import { useKept } from "../../ui/use-kept";

interface LineProps {
  list: ListSummary;
  names: string[];
  changed(): void;
}

/** With this many lists, there is a search field. */
const SEARCHED_FROM = 10;

function Sharing({ list: { name, shareUrl }, changed }: LineProps): JSX.Element {
  const param = { name: inPath(name) };
  const share = async (): Promise<void> => {
    await api.lists[":name"].share.$post({ param });
    changed();
  };
  const revoke = async (): Promise<void> => {
    await api.lists[":name"].revoke.$post({ param });
    toast(t`The link no longer works.`);
    changed();
  };
  if (!shareUrl) return <Action run={share}>{t`Share with a colleague`}</Action>;
  return (
    <div class="stack">
      <p class="small">{t`Anyone who has this link sees this table as it was last kept, unticked rows too, and nothing else.`}</p>
      <CopyLink label={t`Link to this list`} url={shareUrl} />
      <Confirm
        question={t`The link will stop working. Copies that colleagues have kept stay theirs.`}
        answer={t`Revoke it`}
        run={revoke}
      >{t`Revoke the link`}</Confirm>
    </div>
  );
}

function Changes(props: LineProps): JSX.Element {
  const { list, names, changed } = props;
  const { name } = list;
  const param = { name: inPath(name) };
  const rename = async (typed: string): Promise<void> => {
    const renamed = await answerTo(
      api.lists[":name"].rename.$post({ param, json: { name: typed } }),
    ).catch((error) => {
      unlessGone(error);
      // An earlier try may have renamed it, with its answer lost.
      return names.includes(typed) ? Promise.reject(error) : fetchList(typed);
    });
    renameCarried(name, renamed.name);
    toast(t`${name} is renamed.`);
    changed();
  };
  const copy = async (): Promise<void> => {
    const { table, language } = await fetchList(name);
    const stem = list.name
      .replace(/ \(\d+\)$/, "")
      .slice(0, LIMITS.listNameLength - " (100)".length);
    const keptAs = distinct([...names, stem]).pop() ?? stem;
    await api.lists[":name"].$put({
      param: { name: inPath(keptAs) },
      json: { table, language, replace: false },
    });
    toast(t`${keptAs} is kept for this browser.`);
    changed();
  };
  const remove = async (): Promise<void> => {
    await api.lists[":name"].$delete({ param }).catch(unlessGone);
    toast(t`${list.name} is deleted.`);
    document.querySelector("h1")?.focus();
    changed();
  };
  return (
    <div class="stack opened">
      <Ask
        name={`name of ${name}`}
        label={t`New name for ${name}`}
        button={t`Rename`}
        initial={list.name}
        submit={rename}
      />
      <Sharing {...props} />
      <div class="row">
        <Action run={copy}>{t`Make a copy`}</Action>
        <Confirm
          question={t`Delete ${list.name}? Games made from it go on.`}
          answer={t`Delete it`}
          run={remove}
        >{t`Delete this list`}</Confirm>
      </div>
    </div>
  );
}

function ListLine(props: LineProps): JSX.Element {
  const { name, size, language, shareUrl } = props.list;
  const [isOpen, setOpen] = useKept(`list ${name}`, false);
  const query = new URLSearchParams({ list: name });
  return (
    <li>
      <div>
        <a href={`/lists?${query}`} translate={false}>
          <strong>{name}</strong>
        </a>
        <p class="small">
          {plural(size, { one: "# word", other: "# words" })} · {languageName(language)}
          {shareUrl && ` · ${t`shared by a link`}`}
        </p>
        {carriedLists().some(({ keptAs }) => keptAs === name) && (
          <p class="warning small">{t`Your changes are not kept yet.`}</p>
        )}
      </div>
      <div class="row">
        <a class="button" href={`/set?${query}`}>{t`Set homework`}</a>
        <a href={`/host?${query}`}>{t`Host a game`}</a>
        <Action
          kind="quiet"
          label={isOpen ? t`Close ${name}` : `${t`Share or change`}: ${name}`}
          run={() => setOpen(!isOpen)}
        >
          {isOpen ? t`Close` : t`Share or change`}
        </Action>
      </div>
      {isOpen && <Changes {...props} />}
    </li>
  );
}

export function MyLists(): JSX.Element {
  const { value, placeholder, reload } = useLoad(() => answerTo(api.lists.$get()));
  const [sought, setSought] = useKept("sought", "");
  const lists = [...(value?.lists ?? [])].sort((a, b) =>
    a.name.localeCompare(b.name, locale, { numeric: true }),
  );
  const names = lists.map(({ name }) => name);
  const isSearched = lists.length >= SEARCHED_FROM;
  return (
    <SheetPage title={t`My lists`}>
      <div class="row">
        <a class="button primary" href="/lists?new">{t`New list`}</a>
        <a href="/host?scheme=en-year-1">{t`Spelling scheme`}</a>
        <a href="/classes">{t`Classes`}</a>
      </div>
      {!value && placeholder}
      {value && lists.length === 0 && <p>{t`You have not kept a list yet.`}</p>}
      {isSearched && (
        <input
          type="search"
          aria-label={t`Find a list`}
          placeholder={t`Find a list`}
          value={sought}
          onInput={({ currentTarget }) => setSought(currentTarget.value)}
        />
      )}
      <ul class="lines roomy">
        {lists
          .filter(({ name }) => !isSearched || caseless(name).includes(caseless(sought.trim())))
          .map((list) => (
            <ListLine key={list.name} {...{ list, names }} changed={reload} />
          ))}
      </ul>
    </SheetPage>
  );
}
