// The word that a player is spelling: how they hear or see it, and where they write it.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Entry } from "#common/lists/entry";
import { isDealtByHost } from "#common/protocol/rules";
import type { RoundView } from "#common/protocol/views";
import { t } from "#i18n";
import { classApi } from "../../net/api";
import { Action } from "../../ui/action";
import { Confirm } from "../../ui/confirm";
import { catchFocus } from "../../ui/page";
import { useKept } from "../../ui/use-kept";
import { Word } from "../board/word";
import { useClassNews } from "../class/use-class";
import type { ControlsProps, SessionProps } from "../session-props";
import { useDictation } from "./dictation";
import { starWordToShow, type TryDraft, useTryDraft, wordToSend } from "./draft";
import { BigButton, Writer } from "./writer";

/**
 * Whether this player has asked to see each word instead of hearing it. It is stored on the server,
 * so that it never passes to the next person on the device.
 */
export function useLooking({
  view,
  connection,
}: SessionProps): [looks: boolean, choose: (looks: boolean) => Promise<unknown>] {
  const code = view.class?.pupil && !view.class.isAtHome ? view.class.code : undefined;
  const news = useClassNews(code);
  if (!code)
    return [
      view.you?.looksAtWords === true,
      (looksAtWords) => connection.send({ type: "looking", looksAtWords, by: view.you?.id }),
    ];
  return [
    news?.pupil === view.class?.pupil?.id && news?.looksAtWords === true,
    (looksAtWords) => classApi.looking.$post({ param: { code }, json: { looksAtWords } }),
  ];
}

interface OwnWordProps extends ControlsProps {
  /** Identifies this player's round, as a key for what is saved across a reload. */
  id: string;
  footer?: ComponentChildren;
  /** Whether this text is only the rest of a copy that the new word cut short. */
  endsLastCopy?(text: string): boolean;
}

interface WritingProps extends OwnWordProps {
  draft: TryDraft;
  looked?: boolean;
  /** Shown above the clue, such as the "Say the word" button. */
  children?: ComponentChildren;
}

/** The draft of the next try. Typing clears the message about the last one. */
export function useTry({ round, play }: ControlsProps, id: string): TryDraft {
  const { text, set } = useTryDraft(`${id} ${round.moves.length}`);
  return {
    text,
    set(next) {
      if (play.note) play.editDraft();
      set(next);
    },
  };
}

export function sendTry(
  { connection, round, play }: ControlsProps,
  { text }: TryDraft,
  looked?: boolean,
): unknown {
  const isSending = connection.outbox.some(({ command }) => command.type === "solve");
  const word = wordToSend(round, text);
  return isSending || !word.trim() ? undefined : play.send({ type: "solve", word, looked });
}

/** A test's sentence is only spoken, since it may show how another of its words is spelt. */
function clueOn({ view, round }: ControlsProps): string | undefined {
  return view.class?.isTest ? undefined : round.clue;
}

function Writing({ draft, looked, footer, children, ...props }: WritingProps): JSX.Element {
  const { view, round, connection } = props;
  const { starWord, language } = round;
  const clue = clueOn(props);
  return (
    <>
      <div class="so-far stack" id="prompt" tabIndex={-1} ref={catchFocus}>
        {children}
        {clue && <p class={view.prompt === "clue" ? "clue only-clue" : "clue"}>{clue}</p>}
        <div class="uncovered">
          {starWord && <Word starWord={starWordToShow(round, draft.text)} language={language} />}
        </div>
      </div>
      <div class="stack centre controls">
        <Writer
          round={round}
          draft={draft}
          submit={() =>
            props.endsLastCopy?.(draft.text) ? draft.set("") : sendTry(props, draft, looked)
          }
        />
        <div class="row">
          <Confirm
            question={t`It will count as not spelt.`}
            answer={t`Give up`}
            run={() => connection.send({ type: "skip", round: round.number, by: view.you?.id })}
          >{t`Give up`}</Confirm>
          {footer}
        </div>
      </div>
    </>
  );
}

/** A try that lacks only a capital gets a hint, or a child would type the same letters again. */
function lacksOnlyCapital({ moves }: RoundView, told: Entry | undefined): boolean {
  const last = moves[moves.length - 1];
  return (
    last?.kind === "solve" && last.word !== told?.word && last.word === told?.word.toLowerCase()
  );
}

/** The device says the word or, failing that, shows it until it is covered. */
function ToldWord(props: WritingProps): JSX.Element {
  const { view, round, draft, id, footer } = props;
  const [looksAtWords, chooseLooking] = useLooking(props);
  const [isShownOnce, setShownOnce] = useState(false);
  const isHeard = view.prompt === "hear" && !looksAtWords && !isShownOnce;
  const { told, hasVoice, isSilent, speak } = useDictation(props, isHeard);
  const [isCovered, setCovered] = useState(round.moves.length > 0 || draft.text !== "");
  // The teacher is told of looking, so a reload or a change in Options must not erase it.
  const [lookedAt, setLookedAt] = useKept("looked at", "", "for this tab");
  const looks = !isHeard || hasVoice === false;
  const shown = looks && !isCovered ? told.value?.word : undefined;
  useLayoutEffect(() => void (shown && setLookedAt(id)), [shown]);
  const goBackToHearing = async (): Promise<void> => {
    if (looksAtWords) await chooseLooking(false);
    setShownOnce(false);
    setCovered(true);
  };
  if (looks && !isCovered) {
    return (
      <>
        <div class="so-far stack">
          {shown ? <Word starWord={shown} language={round.language} /> : told.placeholder}
          {clueOn(props) && <p class="clue">{round.clue}</p>}
        </div>
        <div class="stack centre controls">
          <p class="unseen" role="status" lang={round.language}>
            {shown}
          </p>
          {shown && (
            <BigButton picture="✍️" isNext focus run={() => setCovered(true)}>
              {t`Cover it, and write it`}
            </BigButton>
          )}
          {view.prompt === "hear" && hasVoice && !(looksAtWords && view.class?.isTest) && (
            <Action
              kind="quiet"
              run={goBackToHearing}
            >{t`Say the words, in place of showing them`}</Action>
          )}
          {footer}
        </div>
      </>
    );
  }
  const lookAgain = (): void => {
    // Clear the draft, or the word could be copied a letter at a time.
    draft.set("");
    setCovered(false);
  };
  return (
    <Writing {...props} looked={(view.prompt === "hear" && lookedAt === id) || undefined}>
      {told.error !== undefined ? (
        told.placeholder
      ) : looks ? (
        <BigButton picture="👀" run={lookAgain}>{t`Look again`}</BigButton>
      ) : (
        <BigButton picture="🔊" isNext={!draft.text} run={speak}>{t`Say the word`}</BigButton>
      )}
      {lacksOnlyCapital(round, told.value) && <p class="warning">⇧ {t`Capital letter`}</p>}
      {isSilent && !looks && (
        <Action
          run={() => {
            setShownOnce(true);
            lookAgain();
          }}
        >
          <span>
            <span aria-hidden="true">👀</span> {t`No sound? Show me the word`}
          </span>
        </Action>
      )}
    </Writing>
  );
}

export function OwnWord(props: OwnWordProps): JSX.Element {
  const { view, id } = props;
  const draft = useTry(props, id);
  const [looks] = useLooking(props);
  const [wasShown, setShown] = useKept(`shown ${id}`, false);
  if (view.prompt === "clue") return <Writing {...props} draft={draft} />;
  if (!isDealtByHost(view.format)) return <ToldWord {...props} draft={draft} />;

  return (
    <Writing {...props} draft={draft} looked={wasShown || undefined}>
      <p class="listen">
        <span aria-hidden="true">{looks ? "👀" : "👂"}</span>{" "}
        {looks ? t`Ask the host to show you the word.` : t`Listen to the word.`}
      </p>
      {looks && (
        <Action kind={wasShown ? "primary" : undefined} run={() => setShown(!wasShown)}>
          {wasShown && "✓ "}
          {t`I was shown this word`}
        </Action>
      )}
    </Writing>
  );
}
