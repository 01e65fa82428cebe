<script lang="ts">
  import { links } from '../shell/routes.ts';
  import { siteContact, siteName } from '../shell/site.ts';
  import TextPage from '../ui/TextPage.svelte';

  const contact = siteContact();
</script>

<TextPage title="Privacy" eyebrow="What the scribes write down">
  <section>
    <p class="parchment">
      The game asks for a name and nothing else. It has no advertising and no analytics, and its
      pages call no other site. Everything below is held by the site’s host, who runs <bdi>
        {siteName()}
      </bdi>.
      {#if contact}To ask about it, write to <b><bdi>{contact}</bdi></b>.{/if}
    </p>
  </section>

  <section>
    <h2>What is stored</h2>
    <ul>
      <li>Your name, when you took it, whether you keep it off the public boards, and any ban.</li>
      <li>
        Hashes of your browsers’ sign-in tokens and of your recovery code, never the originals.
      </li>
      <li>Each game and its log: every move, what you typed, and how long you took.</li>
      <li>Each result, and your bests.</li>
      <li>
        Which questions you have met, whether you were right the first time, and your In Code scores
        by category.
      </li>
      <li>Any answer that you appeal, any report that you send, and reports of your name.</li>
      <li>
        The races that you host or join, your name and points in each, and when you last looked at
        it.
      </li>
      <li>
        The leagues that you own, belong to or were once in, your name in each, and your answers to
        their questions.
      </li>
      <li>Your attempts at assignments: when you made each, your first answers, and your mark.</li>
      <li>
        The sets of questions that you write, upload or copy, and when you last changed each. Their
        pictures are kept without the camera’s data, until about two days after no set or game needs
        them.
      </li>
    </ul>
  </section>

  <section>
    <h2>Who sees it</h2>
    <p>
      Anyone can see the name, time, score and date on a public leaderboard, so choose a made-up
      name if you would rather not be known. They can also race a castle run from a board, or one
      whose link you send, and see its splits and falls. A league’s members see your name and
      results in it, and its owners see your marks, your appeals, your answers to its questions and
      whether you are on the public boards. They can move your place in it, with those marks and
      answers, to another player. Those in a race see your name and progress in it and, after each
      heat, the wrong answers given, without names. A set is yours alone, but whoever has a link
      that you make to it sees its answers and your name, and keeps any copy that they take. The
      site’s host can see everything.
    </p>
  </section>

  <section>
    <h2>For how long</h2>
    <p>
      An ended game and its log are deleted after 30 days. The exceptions are results that are held
      or void, and those that are your best on any board, including a past day’s or week’s, or that
      rank in a league’s own castle. A race goes 30 days after its last heat, unless it is a
      league’s. Marks and their answers last as long as their assignment, even if you leave the
      league. Everything else stays until you delete it.
    </p>
  </section>

  <section>
    <h2>Cookies</h2>
    <p>There are two, set once you take a name. Each lasts a year from your last visit.</p>
    <ul>
      <li><code>drawbridge_token</code> signs you in. The page’s scripts cannot read it.</li>
      <li><code>drawbridge_known</code> tells the page that the first is there.</li>
    </ul>
    <p>
      Your browser also keeps your choices, such as the mute switch, the id of an unfinished Dragon
      Hunt, the ghosts that you are racing, a random secret while you sign up, a move or an edited
      question until the server has it, which answers you appealed, and a note that a tab has
      reloaded for a new release.
    </p>
  </section>

  <section>
    <h2>Your network address</h2>
    <p>
      The game uses it only in memory, to limit how fast one address can do such things as take
      names or try codes. It is never written to the database or to the game’s log. A proxy in front
      of the game may keep a log of its own.
    </p>
  </section>

  <section>
    <h2>Deleting it all</h2>
    <p>
      Choose “Delete everything” on <a href={links.page('profile')}>your profile</a>. Your name and
      all of the above go at once and for good, along with any league that you own, unless it has a
      co-owner. What remains is each question’s count of right and wrong answers, which names
      nobody, any marks that a league’s owner has downloaded, and any backup that the site’s host
      has made.
    </p>
  </section>
</TextPage>

<style>
  ul {
    display: grid;
    gap: 0.3rem;
    padding-left: 1.25rem;
  }
  li::marker {
    color: var(--accent);
  }
  code {
    font-size: 0.85em;
  }
  bdi {
    overflow-wrap: anywhere;
  }
</style>
