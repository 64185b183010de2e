// Japanese, model-translated.
import { addPack } from '../../ui/words/packs.js';
import type { WorkshopPack } from './pack.js';

addPack('ja', {
  'workshop.see.flaps': 'どちらの鳥も同じタイミングではばたきます。',
  'workshop.see.falls': 'どちらの鳥もはばたきません。',
  'workshop.see.glides': 'どちらの鳥も一定の高さに固定されています。',
  'workshop.notANumber':
    '計算に使う値がないか文字列になっているため、`{name}` が {value} になりました。',
  'workshop.remark.fixed-gap':
    'このパイプなら正解です。すき間を変化させるときは、決まった数の代わりに `pipe.gapTop` と `pipe.gapBottom` を使ってください。',
  'workshop.remark.together.crashes':
    'これだけなら正解です。でも、ほかのステップと合わせると、鳥がすき間の真ん中で衝突します。すき間が変化するなら、`hits` で `pipe.gapTop` と `pipe.gapBottom` を使う必要があります。',
  'workshop.remark.together.stops-scoring':
    'これだけなら正解です。でも、ほかのステップと合わせると、最初のパイプしか得点になりません。新しいパイプすべてに `passed: false` があるか、`addPoints` がすべてのパイプを調べているか確かめてください。',
  'workshop.remark.together.flies-through':
    'これだけなら正解です。でも、ほかのステップと合わせると、鳥があとのパイプをすり抜けます。`step` が最初だけでなく、すべてのパイプを調べているか確かめてください。',
  'workshop.remark.own-constants':
    '定数に自分で決めた値を使っていますが、正解です。その値はこのステップでだけ使われます。',
  'workshop.mistake.not-a-number': '数ではなくなった値があります。',
  'workshop.mistake.changes-nothing': 'この関数は、まだゲームを何も変えていません。',
  'workshop.advice.changes-nothing':
    '渡されたオブジェクトそのものを変える必要があります。値を返したり、コピーを変えたりしても変わりません。',
  'workshop.mistake.upside-down':
    'キャンバスでは下へ行くほど y が大きくなるので、鳥が逆向きに動いています。',
  'workshop.mistake.no-dt':
    '変化のひとつが `dt` に関係していないので、時間が長くても短くても同じ量になります。',
  'workshop.advice.no-dt': '1秒あたりの量には、それぞれ `dt` をかけてください。',
  'workshop.mistake.wrong-points': 'パイプで入る点数がちがいます。',
  'workshop.advice.wrong-points': '1本につきちょうど1点が、1回だけ入ります。',
  'workshop.sideEffect': 'このステップは、担当ではない `{name}` も変えています。',
  'workshop.mistake.side-effect': 'あるステップが、自分の担当ではない値を変えています。',
  'workshop.advice.side-effect': 'その変更は消してください。',
  'workshop.toStudio': 'ルールを変えたいときは、チェックのないスタジオで変えてください。',
  'workshop.advice.upside-down': '落ちる向きがプラス、上がる向きがマイナスです。',
  'workshop.value': '{name} = {value}',
  'workshop.value.xs': 'それぞれの pipe.x',
  'workshop.see.own': 'あなたのキー操作を、新しいコードで再現しています。',
  'workshop.title.studio': 'スタジオ',
  'workshop.task.studio':
    'ここではゲーム全体が1つにまとまっていて、チェックはありません。まずは上のほうの数など、好きなところを変えてみましょう。9つのステップはそのまま残ります。',
  'workshop.hint.studio':
    "「プレイ」を押して、しばらく飛んでみましょう。次に `GRAVITY` を変えて、自分の飛び方がどう変わるか見てみましょう。画像を使うには、いちばん上に `const photo = new Image();` と `photo.src = 'bird.png';` を書き、`draw` の中に `ctx.drawImage(photo, x, y, width, height)` を書きます。音を鳴らすには、`new Audio('flap.wav').play();` と書きます。",
  'workshop.see.calm': 'あなたのゲームが自動で飛んでいます。',
  'workshop.title.draw': '描画',
  'workshop.task.draw':
    '幅 `WIDTH`、高さ `HEIGHT` のキャンバス全体を `ctx.clearRect` で消してください。次に、鳥、各パイプの上下2つの部分、得点を、好きなデザインで描いてください。パイプは `pipe.gapTop` から `pipe.gapBottom` までがあいています。',
  'workshop.starter.draw.1': '1. キャンバスを消します。',
  'workshop.starter.draw.2': '2. 鳥はもう描いてあります。',
  'workshop.starter.draw.3': '3. パイプの上と下を描きます。',
  'workshop.starter.draw.4': '4. game.score を表示します。',
  'workshop.hint.draw':
    '`ctx.clearRect(0, 0, WIDTH, HEIGHT)` から始めましょう。パイプの上の部分は `ctx.fillRect(pipe.x, 0, PIPE_WIDTH, pipe.gapTop)` で、下の部分は `pipe.gapBottom` から始まります。得点は `ctx.fillText(game.score, 10, 20)` で書けます。',
  'workshop.see.draw': 'あなたのコードで描いた、短い飛行です。',
  'workshop.remark.score-on-pipe':
    '正解です。得点がパイプと同じ色なので、パイプが通る間は見えなくなります。得点を書く前に、`ctx.fillStyle` を別の色にしてください。',
  'workshop.way-forward.draw.print':
    '`print` は別の言語の書き方です。キャンバスに文字を書くには、`ctx.fillText` に文字列、x、y の順で渡します。',
  'workshop.remark.bird-size':
    '正解です。鳥の大きさが当たり判定の正方形（幅と高さが `BIRD_SIZE`）とかなりちがうので、衝突が不公平に見えるかもしれません。',
  'workshop.remark.bird-offset':
    '正解ですが、鳥が当たり判定の正方形から少しずれています。`BIRD_X` と `bird.y` は、その正方形の中心ではなく左上の角です。',
  'workshop.remark.ignored-font':
    "正解ですが、フォントの指定がキャンバスに無視されています。フォントは `'20px Arial'` のように、サイズ、名前の順で書きます。数字の入った名前は、名前の部分も引用符で囲む必要があります。",
  'workshop.remark.ignored-call':
    '正解ですが、数ではない値を渡しているため、キャンバスに無視されている呼び出しがあります。',
  'workshop.mistake.draw-changes-game':
    '描画でゲームの状態を変えているので、速い画面では動きが変わってしまいます。',
  'workshop.advice.draw-changes-game':
    'ここでは `game` を読むだけにしてください。ものを動かすのは、ほかのステップです。',
  'workshop.mistake.no-such-color':
    'キャンバスに無視されている色があり、前の色のままになっています。',
  'workshop.advice.no-such-color':
    "`'skyblue'` のようなスペースのない名前か、`'#70c5ce'` のようなカラーコードを使ってください。",
  'workshop.mistake.no-restore':
    '描いたあともキャンバスが移動や回転をしたままなので、フレームごとにずれていきます。',
  'workshop.advice.no-restore':
    '移動、回転、拡大縮小の前に `ctx.save()` を呼び出し、その図形を描いたらすぐ `ctx.restore()` を呼び出してください。',
  'workshop.mistake.no-clear':
    'キャンバス全体が消されていないので、前のフレームの上に重ねて描かれます。',
  'workshop.advice.no-clear':
    '最初に `ctx.clearRect` で、0, 0 から幅 `WIDTH`、高さ `HEIGHT` の範囲を消してください。',
  'workshop.mistake.clears-last':
    '描いたあとでキャンバスを消すか塗りつぶしているので、絵が消えてしまいます。',
  'workshop.advice.clears-last': 'その処理は最初に行ってください。',
  'workshop.mistake.no-begin-path':
    'パスに全フレームの図形が残るので、古い図形もまた描かれ、ゲームがどんどん遅くなります。',
  'workshop.advice.no-begin-path':
    '新しい図形を描く前に、毎回 `ctx.beginPath()` を呼び出してください。',
  'workshop.mistake.no-bird': '`game.bird.y` に合わせて動く鳥が、キャンバスにいません。',
  'workshop.advice.no-bird':
    '`BIRD_X` と `game.bird.y` の位置に描いてください。円弧などのパスは、`ctx.fill()` を呼び出すまで表示されません。',
  'workshop.mistake.bird-covered': '鳥を描いたあとで、消すか塗りつぶしています。',
  'workshop.advice.bird-covered':
    '画面を消して背景を塗るのは、いちばん最初の1回だけにしてください。',
  'workshop.mistake.bird-camouflaged': '鳥が背景と同じ色か、大きさがないため、見えません。',
  'workshop.advice.bird-camouflaged':
    '描く前に `ctx.fillStyle` を設定してください。色は、次に変えるまでそのままです。',
  'workshop.mistake.bird-misplaced': '鳥が本当の位置からずれて描かれています。',
  'workshop.advice.bird-misplaced':
    '鳥の左端は `BIRD_X`、上端は `game.bird.y` です。x を先に書きます。',
  'workshop.mistake.bird-wrong-size': '描かれた鳥が大きすぎるか、小さすぎます。',
  'workshop.advice.bird-wrong-size':
    '鳥の幅と高さは `BIRD_SIZE` です。長方形には、反対側の角の位置ではなく、幅と高さを渡します。',
  'workshop.mistake.no-pipes': 'パイプがまだキャンバスにありません。',
  'workshop.advice.no-pipes':
    '`game.pipes` のパイプごとに、`pipe.x` の位置に長方形を2つ描いてください。',
  'workshop.mistake.one-pipe-drawn': 'パイプが1本しか描かれていません。',
  'workshop.advice.one-pipe-drawn':
    'ループで `game.pipes` のパイプをすべて描き、画面を消すのはループの前だけにしてください。',
  'workshop.mistake.pipe-covered': 'パイプを描いたあとで、消すか塗りつぶしています。',
  'workshop.advice.pipe-covered': '画面を消して背景を塗るのは、ループの前の1回だけにしてください。',
  'workshop.mistake.pipe-camouflaged': 'パイプが背景と同じ色か、大きさがないため、見えません。',
  'workshop.advice.pipe-camouflaged':
    '描く前に `ctx.fillStyle` を設定してください。色は、次に変えるまでそのままです。',
  'workshop.mistake.pipe-misplaced': 'パイプが本当の位置からずれて描かれています。',
  'workshop.advice.pipe-misplaced':
    '上下どちらも `pipe.x` から始まるので、これを長方形の最初の値にします。',
  'workshop.mistake.fills-gap': 'パイプのすき間まで塗られています。',
  'workshop.advice.fills-gap':
    '上の部分は 0 から `pipe.gapTop` までで、下の部分は `pipe.gapBottom` から始まります。その間には何も描きません。',
  'workshop.mistake.no-upper-pipe': 'パイプの上の部分がありません。',
  'workshop.advice.no-upper-pipe':
    '上の部分は y が 0 の位置から始まり、高さは `pipe.gapTop` です。',
  'workshop.mistake.no-lower-pipe': 'パイプの下の部分がありません。',
  'workshop.advice.no-lower-pipe':
    '下の部分は y が `pipe.gapBottom` の位置から `HEIGHT` まで続きます。',
  'workshop.mistake.upper-pipe-short': 'パイプの上の部分が、天井からすき間まで届いていません。',
  'workshop.advice.upper-pipe-short':
    '上の部分は y が 0 の位置から始まり、高さは `pipe.gapTop` です。',
  'workshop.mistake.lower-pipe-short': 'パイプの下の部分が、すき間から地面まで届いていません。',
  'workshop.advice.lower-pipe-short':
    '下の部分は y が `pipe.gapBottom` の位置から `HEIGHT` まで続きます。',
  'workshop.mistake.pipe-width': 'パイプが本当の幅より太く、または細く描かれています。',
  'workshop.advice.pipe-width':
    'パイプは `pipe.x` から始まり、幅は `PIPE_WIDTH` です。長方形には、右端の位置ではなく幅を渡します。',
  'workshop.mistake.no-score': '得点がまだキャンバスにありません。',
  'workshop.advice.no-score':
    '`ctx.fillText` に、引用符をつけない `game.score`、x、y の順で渡してください。',
  'workshop.mistake.score-off-canvas': '得点がキャンバスの外に書かれています。',
  'workshop.advice.score-off-canvas':
    '文字の y は下端の位置なので、20 くらいにしてみましょう。x は `WIDTH` より小さくしてください。',
  'workshop.mistake.score-covered': '得点を書いたあとで、消すか塗りつぶしています。',
  'workshop.advice.score-covered': '得点は最後に書いてください。',
  'workshop.mistake.score-camouflaged': '得点が背景と同じ色です。',
  'workshop.advice.score-camouflaged': '得点を書く前に、`ctx.fillStyle` を別の色にしてください。',
  'workshop.ignored.color': "`'{value}'` は色ではありません。",
  'workshop.ignored.font': "`'{value}'` はフォントではないので、キャンバスに無視されます。",
  'workshop.ignored.call':
    '{value}番目の値が数ではないため、`ctx.{name}` の呼び出しがキャンバスに無視されます。',
  'workshop.partlyCleared': '`clearRect` で消せていない部分があります。',
  'workshop.title.fall': '落下',
  'workshop.task.fall':
    '鳥を `dt` 秒間落下させてください。重力によって `bird.velocity` は1秒ごとに `GRAVITY` だけ増え、`bird.y` は1秒ごとにその速度の分だけ増えます。下向きがプラスです。',
  'workshop.starter.fall.1': 'bird.velocity と bird.y を変えます。',
  'workshop.hint.fall':
    '必要なのは2行で、どちらも `dt` をかけます。1行目は `bird.velocity += GRAVITY * dt` です。',
  'workshop.begin.fall':
    '`GRAVITY` に `dt` をかけて `bird.velocity` に足し、その速度に `dt` をかけて `bird.y` に足してください。',
  'workshop.way-forward.fall.game':
    '`fall` に `game` は渡されません。必要なのは `bird` と `dt` だけなので、その部分は消してください。',
  'workshop.remark.speed-cap':
    '正解です。落ちる速さに上限もつけているので、長く落ちるときはお手本よりゆるやかになります。',
  'workshop.mistake.no-acceleration':
    '`bird.velocity` が増えないので、鳥は加速せず、はばたいたあとも減速しません。',
  'workshop.advice.no-acceleration':
    '重力を `bird.velocity` そのものに足し、その速度を `bird.y` に足してください。',
  'workshop.mistake.never-moves': '速度は変わりますが、鳥がその場から動きません。',
  'workshop.advice.never-moves': '速度に `dt` をかけて、`bird.y` に足してください。',
  'workshop.mistake.ignores-velocity':
    '速度に関係なく鳥が同じ距離だけ動くので、はばたいても上がれません。',
  'workshop.advice.ignores-velocity':
    '`bird.velocity` に `dt` をかけた分だけ、`bird.y` を動かしてください。',
  'workshop.mistake.forgets-height': '前の高さが残らないので、鳥がいちばん上へ飛んでしまいます。',
  'workshop.advice.forgets-height': '動いた距離を `bird.y` に足してください。',
  'workshop.mistake.falls-only-sometimes': '重力がはたらかないときがあります。',
  'workshop.advice.falls-only-sometimes':
    '鳥が上がっていても、落ちていても、止まっていても、呼び出されるたびに重力を速度に足してください。',
  'workshop.mistake.wrong-gravity': '重力が `GRAVITY` より強いか、弱くなっています。',
  'workshop.advice.wrong-gravity':
    '速度は、ちょうど `GRAVITY` に `dt` をかけた分だけ増やしてください。',
  'workshop.mistake.wrong-gain': '速度の変わる量がちがいます。',
  'workshop.advice.wrong-gain': '速度に足すのは、`GRAVITY` に `dt` をかけた値だけです。',
  'workshop.mistake.wrong-distance': '速度は合っていますが、鳥の動く距離がちがいます。',
  'workshop.advice.wrong-distance': '値を丸めずに、速度に `dt` をかけた分だけ動かしてください。',
  'workshop.mistake.stops-at-border':
    '鳥を天井や地面で止めているので、そこを越えて衝突したことをゲームが判定できません。',
  'workshop.advice.stops-at-border':
    '端の判定は `isOutside` の担当なので、ここでは自由に動かしてください。',
  'workshop.title.flap': 'はばたき',
  'workshop.task.flap':
    '直前の動きに関係なく、鳥を `FLAP_VELOCITY` の速度で上へ飛ばしてください。この数は最初からマイナスです。',
  'workshop.starter.flap.1': '鳥を上へ飛ばします。',
  'workshop.hint.flap':
    '1行で書けます。`=` と `+=` のどちらを使えばよいでしょうか？速く落ちている鳥で考えてみましょう。',
  'workshop.begin.flap': '`bird.velocity` を `FLAP_VELOCITY` にしてください。',
  'workshop.way-forward.flap.dt':
    'はばたきは一瞬なので、`flap` に `dt` は渡されません。`* dt` を消してください。',
  'workshop.way-forward.flap.game':
    '`flap` に `game` は渡されません。`bird.velocity` を設定するだけでよいので、その部分は消してください。',
  'workshop.mistake.flap-adds':
    'はばたきを速度に足しているので、すばやく2回はばたくと上がるのが速すぎます。',
  'workshop.advice.flap-adds': '前の速度が影響しないように、`=` で速度を設定してください。',
  'workshop.mistake.flap-moves': 'はばたきで鳥の位置を直接変えているので、鳥が瞬間移動します。',
  'workshop.advice.flap-moves': '速度だけを変えれば、`fall` が鳥を動かします。',
  'workshop.mistake.wrong-strength': 'はばたきが `FLAP_VELOCITY` より強いか、弱くなっています。',
  'workshop.advice.wrong-strength': 'このステップでは、ちょうどその速度にしてください。',
  'workshop.mistake.flaps-sometimes': 'はばたけないときがあります。',
  'workshop.advice.flaps-sometimes': '鳥の位置や動きに関係なく、毎回はばたくようにしてください。',
  'workshop.mistake.flap-depends': 'はばたきが直前の動きに左右されるので、強さが毎回ちがいます。',
  'workshop.advice.flap-depends': '前の速度は使わずに、速度を `FLAP_VELOCITY` にしてください。',
  'workshop.title.keys': 'キー',
  'workshop.task.keys':
    'スペースキーか上矢印キーが新しく押されるたびに、`flap(game.bird)` を1回呼び出してください。この2つのキーでは押しっぱなしでもページがスクロールしないようにし、ほかのキーでは何もしないでください。',
  'workshop.starter.keys.1': 'スペースキーか上矢印キーではばたきます。',
  'workshop.hint.keys':
    "`event.code` は `'Space'` か `'ArrowUp'` です。このときは必ず `event.preventDefault()` を呼び出し、そのあと `event.repeat` が false のときだけはばたきます。",
  'workshop.see.held': 'スペースキーを押して、押しっぱなしにしています。',
  'workshop.see.stray': 'A キーを1回押しています。',
  'workshop.begin.keys':
    "`event.code` が `'Space'` か `'ArrowUp'` なら、`flap(game.bird)` を呼び出してください。",
  'workshop.mistake.never-flaps': 'どのキーを押しても、鳥がはばたきません。',
  'workshop.advice.never-flaps':
    '2つのキーのどちらかが新しく押されたら、`flap(game.bird)` を呼び出してください。',
  'workshop.mistake.any-key': 'どのキーでもはばたいてしまいます。',
  'workshop.advice.any-key':
    '`a === b || a === c` のように、`event.code` を2つの値それぞれと比べてください。',
  'workshop.mistake.wrong-key': '何も起きないはずのキーで、鳥がはばたきます。',
  'workshop.advice.wrong-key':
    "`event.code` が `'Space'` か `'ArrowUp'` のときだけ、はばたかせてください。",
  'workshop.mistake.only-repeats':
    'キーを押した瞬間ではなく、押しっぱなしのときだけ鳥がはばたきます。',
  'workshop.advice.only-repeats': '`event.repeat` が false のときに、はばたかせてください。',
  'workshop.mistake.no-space': 'スペースキーではばたきません。',
  'workshop.advice.no-space': "このキーの `event.code` は `'Space'` です。",
  'workshop.mistake.no-arrow': '上矢印キーではばたきません。',
  'workshop.advice.no-arrow': "このキーの `event.code` は `'ArrowUp'` です。",
  'workshop.mistake.key-repeat':
    'キーを押しっぱなしにすると keydown が何度も届き、そのたびにはばたいています。',
  'workshop.advice.key-repeat':
    'どちらのキーでも、`event.repeat` が true のときは、はばたかせないでください。',
  'workshop.mistake.flaps-once':
    'コードがキーを押されたままだと思っているので、最初の1回しかはばたきません。',
  'workshop.advice.flaps-once':
    'キーを離したことは、コードに伝わりません。自分で作ったフラグの代わりに `event.repeat` を使ってください。',
  'workshop.mistake.own-flap': 'キーで速度は変わりますが、はばたきとは変わり方がちがいます。',
  'workshop.advice.own-flap': '`flap(game.bird)` を呼び出して、速度はその関数にまかせてください。',
  'workshop.mistake.page-scrolls': 'キーを押すと、まだページがスクロールします。',
  'workshop.advice.page-scrolls':
    '`event.preventDefault()` は両方のキーで押しっぱなしのときにも必要なので、`event.repeat` を調べる前に呼び出してください。',
  'workshop.mistake.blocks-other-keys':
    'ほかのキーでも `preventDefault` を呼び出しているので、Tab キーや再読み込みが使えなくなります。',
  'workshop.advice.blocks-other-keys': 'はばたく2つのキーのときだけ呼び出してください。',
  'workshop.keys.fresh': '{code} を新しく押す',
  'workshop.keys.held': '{code} を押しっぱなしにしてリピートさせる',
  'workshop.keys.flaps.kept': 'はばたき、スクロールはしない',
  'workshop.keys.flaps.passed': 'はばたき、ページにもキーが届く',
  'workshop.keys.still.kept': 'はばたかず、ページにもキーは届かない',
  'workshop.keys.still.passed': 'はばたかず、ページにキーが届く',
  'workshop.title.pipes': 'パイプ',
  'workshop.task.pipes':
    '`game.pipes` のすべてのパイプを、`PIPE_SPEED` の速さで `dt` 秒間、左へ動かしてください。キャンバスの外へ出たパイプは取り除きます。`game.tick` が `SPAWN_TICKS` の倍数のときは、`{pipe}` を追加します。',
  'workshop.starter.pipes.1': '動かして、古いものを消し、新しいものを足します。',
  'workshop.hint.pipes':
    'ループでパイプを動かします。そのあと `filter` で、右端 `pipe.x + PIPE_WIDTH` がまだ 0 より大きいものだけを残し、結果を `game.pipes` に代入します。倍数なら余りは出ないので、`game.tick % SPAWN_TICKS === 0` で調べられます。',
  'workshop.begin.pipes': 'まず、`game.pipes` のパイプを1本ずつ左へ動かすループを書きましょう。',
  'workshop.remark.spawns-first':
    '正解です。パイプを追加してから動かしているので、お手本より1ステップ進んだ位置から始まります。',
  'workshop.remark.random-gaps': '正解で、しかもお手本とちがって、すき間が変化します。',
  'workshop.mistake.pipes-stand-still': 'パイプが動きません。',
  'workshop.advice.pipes-stand-still':
    '呼び出されるたびに、それぞれのパイプの `x` から動く距離を引いてください。',
  'workshop.mistake.many-steps':
    '`step` の1回の呼び出しで何ステップも進むので、プレイヤーには途中が見えません。',
  'workshop.mistake.moves-one-pipe': 'パイプが1本しか動きません。',
  'workshop.advice.many-steps':
    'ループで囲まず、1ステップだけ進めてください。`step` はゲームが何度も呼び出します。',
  'workshop.advice.moves-one-pipe': 'ループで `game.pipes` のパイプをすべて動かしてください。',
  'workshop.mistake.wrong-way': 'パイプが右へ動いています。',
  'workshop.advice.wrong-way': '左へ行くほど、x は小さくなります。',
  'workshop.mistake.wrong-speed': 'パイプの動く速さがちがいます。',
  'workshop.advice.wrong-speed':
    'それぞれ1回だけ、`PIPE_SPEED` に `dt` をかけた分だけ動かしてください。',
  'workshop.mistake.drops-early': 'まだキャンバスの中にあるパイプが消えてしまいます。',
  'workshop.advice.drops-early': '右端 `pipe.x + PIPE_WIDTH` が 0 を過ぎるまで残してください。',
  'workshop.mistake.replaces-pipes':
    '新しいパイプが出ると、まだキャンバスの中にあるパイプが消えてしまいます。',
  'workshop.advice.replaces-pipes':
    '新しいパイプは `push` でリストに追加し、ほかのパイプはそのままにしてください。',
  'workshop.mistake.never-removed':
    '古いパイプがずっと残るので、リストが長くなり、ゲームが遅くなります。',
  'workshop.advice.never-removed':
    'キャンバスの外へ出たパイプは、`game.pipes` から取り除いてください。',
  'workshop.mistake.skips-a-pipe':
    'ループの途中でパイプを取り除くと、次のパイプがその位置にずれて、飛ばされてしまいます。',
  'workshop.advice.skips-a-pipe': '先にすべて動かしてから、filter で取り除いてください。',
  'workshop.mistake.never-spawns': 'パイプはうまく動きますが、新しいパイプが出てきません。',
  'workshop.advice.never-spawns':
    '`game.tick % SPAWN_TICKS` が 0 のとき、`game.pipes` に1本追加してください。',
  'workshop.mistake.too-few-pipes': '新しいパイプが少なすぎるか、途中で出なくなります。',
  'workshop.advice.too-few-pipes':
    '`game.tick % SPAWN_TICKS` が 0 になるたびに、1本追加してください。',
  'workshop.mistake.too-many-pipes': '新しいパイプが多すぎます。',
  'workshop.advice.too-many-pipes':
    '`game.tick % SPAWN_TICKS` が 0 のときだけ、ループの外で1本だけ追加してください。',
  'workshop.mistake.same-object':
    '新しいパイプがすべて同じオブジェクトなので、1つの `x` を共有しています。',
  'workshop.advice.same-object': '関数の中に `{ … }` を書いて、毎回新しく作ってください。',
  'workshop.mistake.spawns-elsewhere': '新しいパイプが、キャンバスの右端から始まっていません。',
  'workshop.advice.spawns-elsewhere':
    'パイプごとに別のオブジェクトを作り、`x` を `WIDTH` にしてください。',
  'workshop.mistake.bad-pipe': '新しいパイプに、ゲームに必要な数が足りません。',
  'workshop.advice.bad-pipe':
    '`x`、`gapTop`、`gapBottom` をこのとおりのつづりで持つ、1つのオブジェクトにしてください。',
  'workshop.mistake.born-passed':
    '新しいパイプが最初から通過済みになっているので、得点になりません。',
  'workshop.advice.born-passed': '最初は `passed: false` にしてください。',
  'workshop.mistake.gap-outside':
    'すき間の一部が、鳥の行けないキャンバスの外に出ることがあります。',
  'workshop.advice.gap-outside':
    '`Math.random()` がどんな値でも、`gapTop` は 0 以上、`gapBottom` は `HEIGHT` 以下になるようにしてください。',
  'workshop.mistake.narrow-gap':
    'すき間が鳥にはせますぎたり、上下が逆になったりすることがあります。',
  'workshop.advice.narrow-gap':
    '先に `gapTop` を決めて、`gapBottom` はそれより 80 ほど大きくしてください。',
  'workshop.mistake.wrong-gap': 'すき間が、このステップで指定された位置にありません。',
  'workshop.advice.wrong-gap':
    'すき間は `GAP_TOP` から `GAP_BOTTOM` までです。ランダムにするなら、パイプごとに選び直してください。',
  'workshop.title.collide': '衝突',
  'workshop.task.collide':
    '`hits` は鳥がパイプに重なっているとき、`isOutside` は鳥が天井か地面を越えたときに true を返します。鳥は1辺が `BIRD_SIZE` の正方形で、左上の角は `BIRD_X` と `bird.y` の位置です。触れただけならセーフです。',
  'workshop.starter.collide.1': '重なっていたら true を返します。',
  'workshop.starter.collide.2': '天井か地面を越えていたら true を返します。',
  'workshop.hint.collide':
    '2つのことを調べます。パイプは鳥と同じ横位置にありますか（`pipe.x < BIRD_X + BIRD_SIZE && pipe.x + PIPE_WIDTH > BIRD_X`）？そして、鳥はすき間の外にいますか（`bird.y < pipe.gapTop`、または下端が `pipe.gapBottom` より下）？それぞれの答えを変数に入れ、`&&` でつないで返します。',
  'workshop.begin.collide':
    'まず、鳥がパイプに重なったら true を `return` する `hits` から書きましょう。',
  'workshop.way-forward.collide.game':
    '`hits` と `isOutside` に `game` は渡されません。衝突のときに true を返せば、`game.lost` はゲームが設定します。',
  'workshop.mistake.no-return': '関数が undefined を返すので、鳥がパイプに当たりません。',
  'workshop.advice.no-return':
    '重なっているときは true を `return` してください。`game.lost` はゲームが設定します。',
  'workshop.mistake.returns-text':
    '関数が文字列を返していて、文字列は内容に関係なく true としてあつかわれます。',
  'workshop.advice.returns-text': '引用符をつけずに、`true` か `false` を返してください。',
  'workshop.mistake.backward': '答えがすべて逆になっています。',
  'workshop.advice.backward': '衝突のときに true を返してください。',
  'workshop.mistake.assumes-gap':
    'これは、すき間がキャンバスの真ん中にあるときしか正しく動きません。',
  'workshop.mistake.always-crashes': '鳥がどこにいても衝突します。',
  'workshop.advice.assumes-gap':
    '`pipe.gapTop` と `pipe.gapBottom` は、`bird.y` と同じく上から測った値なので、そのまま比べてください。',
  'workshop.advice.always-crashes': '本当に端を越えたときだけ、true を返してください。',
  'workshop.mistake.never-hits': '鳥がどのパイプもすり抜けます。',
  'workshop.advice.never-hits':
    'パイプが鳥と同じ横位置にあり、鳥がすき間より上か下にいるとき、`hits` は true になる必要があります。',
  'workshop.mistake.never-outside': '鳥が天井も地面もすり抜けられます。',
  'workshop.advice.never-outside':
    '鳥の上端が 0 より上か、下端が `HEIGHT` より下なら、`isOutside` で true を返してください。',
  'workshop.mistake.gap-hits': 'すき間の真ん中でも鳥が衝突します。',
  'workshop.advice.gap-hits':
    '当たるのは、すき間より上（`bird.y` が `pipe.gapTop` より小さい）か、すき間より下（下端が `pipe.gapBottom` より大きい）のときだけです。',
  'workshop.mistake.ignores-x': '同じ横位置にないパイプに、鳥が衝突します。',
  'workshop.advice.ignores-x':
    '左右の両端を確かめて、横方向に重なっている間だけすき間を調べてください。',
  'workshop.mistake.hits-behind': 'もう通過したパイプに、鳥が衝突します。',
  'workshop.advice.hits-behind':
    'パイプの右端がまだ `BIRD_X` より右にあるかどうかも調べてください。',
  'workshop.mistake.hits-ahead': 'まだ来ていないパイプに、鳥が衝突します。',
  'workshop.advice.hits-ahead': '`pipe.x` が鳥の右端より左にあるかどうかも調べてください。',
  'workshop.mistake.hits-far-away': 'パイプから遠く離れているのに、鳥が衝突します。',
  'workshop.advice.hits-far-away':
    '当たるのは、「パイプが鳥と同じ横位置にある」と「鳥がすき間の外にいる」が同時に成り立つときです。',
  'workshop.mistake.no-top-pipe': '上のパイプに当たりません。',
  'workshop.advice.no-top-pipe': '鳥の上端が `pipe.gapTop` より上のときも衝突です。',
  'workshop.mistake.no-bottom-pipe': '下のパイプに当たりません。',
  'workshop.advice.no-bottom-pipe': '鳥の下端が `pipe.gapBottom` より下のときも衝突です。',
  'workshop.mistake.no-ceiling': '鳥が天井をすり抜けられます。',
  'workshop.advice.no-ceiling':
    '`bird.y` が 0 より小さいときも、`isOutside` を true にしてください。',
  'workshop.mistake.no-floor': '鳥が地面をすり抜けて落ちてしまいます。',
  'workshop.advice.no-floor':
    '鳥の下端が `HEIGHT` より下のときも、`isOutside` を true にしてください。',
  'workshop.mistake.ignores-size': '鳥の左上の角だけを調べているので、ほかの部分がすり抜けます。',
  'workshop.advice.ignores-size': '下端と右端を求めるには、`BIRD_SIZE` を足してください。',
  'workshop.mistake.crashes-early': '端に届く前に、鳥が衝突します。',
  'workshop.advice.crashes-early':
    '鳥の上端は `bird.y`、左端は `BIRD_X`、幅と高さは `BIRD_SIZE` です。',
  'workshop.mistake.crashes-late': '鳥が端を少し越えても、衝突しません。',
  'workshop.advice.crashes-late':
    '鳥は `BIRD_X` と `bird.y` からそれぞれ `BIRD_SIZE` の範囲、パイプは `pipe.x` から `PIPE_WIDTH` の範囲にあります。',
  'workshop.mistake.edge-misplaced':
    '鳥の判定位置がずれていて、片側では衝突が早すぎ、反対側では遅すぎます。',
  'workshop.advice.edge-misplaced': '`BIRD_X` と `bird.y` は、鳥の中心ではなく左上の角です。',
  'workshop.mistake.touch-loses': '触れただけで衝突になっています。',
  'workshop.advice.touch-loses':
    '2つの端が同じ位置なら重なっていないので、`<` と `<=` を1つずつ見直してください。',
  'workshop.title.score': '得点',
  'workshop.task.score':
    '右端が `BIRD_X` より左にあるパイプ1本につき、`game.score` に 1 を足してください。この処理は1秒に100回動きますが、同じパイプを数えてよいのは1回だけです。',
  'workshop.starter.score.1': '鳥が通過したパイプ1本につき1点です。',
  'workshop.hint.score':
    '`pipe.passed` は、最初は false です。まだ false のときだけ点を入れ、そのあと `pipe.passed = true` と書きます。',
  'workshop.begin.score':
    '`game.pipes` のループの中で、鳥が通過したパイプがあれば `game.score` に 1 を足してください。',
  'workshop.way-forward.score.wait':
    'ゲームは止められないので、ここに `wait` はありません。パイプを1回だけ数えるには、`pipe.passed` を調べてから true にしてください。',
  'workshop.mistake.removes-pipe':
    '得点のときにパイプをリストから取り除いているので、キャンバスから消えてしまいます。',
  'workshop.advice.removes-pipe': 'パイプは残したまま、`pipe.passed` を true にしてください。',
  'workshop.mistake.exact-place':
    'パイプがぴったりの位置に来たときしか点が入らず、たいていはその位置を飛び越してしまいます。',
  'workshop.advice.exact-place':
    '右端が `BIRD_X` より小さいかを調べ、`pipe.passed` を使って1回だけ数えてください。',
  'workshop.mistake.forgets-score': '前に取った点が消えてしまいます。',
  'workshop.advice.forgets-score':
    '`game.score` に 1 を足してください。古いパイプはリストから消えるので、数え直すことはできません。',
  'workshop.mistake.point-every-tick': '同じパイプで、ティックごとに何度も点が入ります。',
  'workshop.advice.point-every-tick':
    '`pipe.passed` が false のときだけ得点を足し、そのあと true にします。',
  'workshop.mistake.point-per-block': '上と下を別々に数えたように、パイプ1本で2点入ります。',
  'workshop.advice.point-per-block': '上下合わせて1本のパイプなので、1点です。',
  'workshop.mistake.scores-early': '点が入るのが早すぎます。',
  'workshop.advice.scores-early':
    '鳥と並んでいるパイプはまだ通過していないので、`pipe.x + PIPE_WIDTH` が `BIRD_X` より小さくなるまで待ってください。',
  'workshop.mistake.scores-late': '点が入るのが遅れています。',
  'workshop.advice.scores-late':
    '`pipe.x + PIPE_WIDTH` が `BIRD_X` より小さくなったら、すぐに点を入れてください。',
  'workshop.mistake.scores-once': '最初のパイプしか得点になりません。',
  'workshop.advice.scores-once':
    'フラグはゲーム全体で1つではなく、パイプごとの `pipe.passed` が必要です。',
  'workshop.value.x-at-calls': '呼び出しごとの pipe.x',
  'workshop.value.passed': '通過したパイプ',
  'workshop.title.step': '進行',
  'workshop.task.step':
    '`game.lost` が true なら何もしません。そうでなければ `game.tick` に 1 を足し、`fall` と `movePipes` を `STEP` 秒分呼び出してください。鳥が外に出たか、どれかのパイプに当たったら、`game.lost` を true にします。`addPoints` は鳥が無事なときだけ呼び出します。',
  'workshop.starter.step.1': 'ほかの関数を順番に呼び出します。',
  'workshop.hint.step':
    '`if (game.lost) return;` から始めましょう。呼び出すのは、`fall(game.bird, STEP)`、`movePipes(game, STEP)`、`isOutside(game.bird)`、`game.pipes` のループの中の `hits(game.bird, pipe)`、そして `addPoints(game)` です。',
  'workshop.see.bottomless': '下の部分がないパイプが通り過ぎる瞬間に、鳥たちが落ちます。',
  'workshop.begin.step':
    'まず `game.tick` に 1 を足し、次に `fall` と `movePipes` を呼び出してください。',
  'workshop.mistake.loses-at-once': '鳥が何にも当たっていないのに、負けになります。',
  'workshop.advice.loses-at-once':
    '`isOutside(game.bird)` が true のときか、どれかのパイプで `hits(game.bird, pipe)` が true のときだけ、`game.lost` を true にしてください。',
  'workshop.mistake.no-tick':
    '`game.tick` を数えていないので、新しいパイプが正しいタイミングで出ません。',
  'workshop.advice.no-tick': 'パイプを動かす前に 1 を足してください。',
  'workshop.mistake.wrong-tick': '`game.tick` の増える量がちがいます。',
  'workshop.advice.wrong-tick': 'これはステップの回数なので、ちょうど 1 を足してください。',
  'workshop.mistake.bird-stands-still': '鳥が落ちません。',
  'workshop.advice.bird-stands-still':
    '`game.bird` と `STEP` を渡して `fall` を呼び出してください。',
  'workshop.mistake.no-move-pipes': 'パイプが動きません。',
  'workshop.advice.no-move-pipes': '`game` と `STEP` を渡して `movePipes` を呼び出してください。',
  'workshop.mistake.wrong-time': '1ステップで動く距離が長すぎるか、短すぎます。',
  'workshop.advice.wrong-time':
    '`fall` と `movePipes` は、ループの外で1回ずつ、`STEP` 秒分呼び出してください。',
  'workshop.mistake.never-loses':
    '衝突しても、そのステップのうちに `game.lost` が true になりません。',
  'workshop.advice.never-loses':
    '`isOutside(game.bird)` が true のときか、どれかのパイプで `hits(game.bird, pipe)` が true のときに、true にしてください。',
  'workshop.mistake.no-border-test': '鳥が天井も地面もすり抜けられます。',
  'workshop.advice.no-border-test':
    '`isOutside(game.bird)` が true なら `game.lost` を true にし、false には戻さないでください。',
  'workshop.mistake.no-pipe-test': '鳥がパイプをすり抜けます。',
  'workshop.advice.no-pipe-test':
    '`hits` は鳥とパイプ1本を受け取るので、`game.pipes` のパイプごとに呼び出し、1つでも true なら `game.lost` を true にしてください。',
  'workshop.mistake.overwrites-lost':
    '衝突で `game.lost` が true になっても、あとのパイプで false に戻ってしまいます。',
  'workshop.advice.overwrites-lost': '`game.lost` には、`if` の中で true だけを代入してください。',
  'workshop.mistake.tests-before-moving': '衝突に気づくのが1ステップ遅れます。',
  'workshop.advice.tests-before-moving': '先に鳥とパイプを動かしてから、判定してください。',
  'workshop.mistake.never-scores': '鳥がパイプを通過しても、点が入りません。',
  'workshop.advice.never-scores':
    '鳥が無事だったステップでは、毎回 `addPoints(game)` を呼び出してください。',
  'workshop.mistake.scores-before-moving': '点が入るのが1ステップ遅れます。',
  'workshop.advice.scores-before-moving':
    '`addPoints` は、移動と判定のあと、最後に呼び出してください。',
  'workshop.mistake.score-first': 'そのステップで衝突した鳥にも、点が入ってしまいます。',
  'workshop.advice.score-first': '先に衝突を調べ、衝突していないときだけ点を入れてください。',
  'workshop.mistake.plays-on': '負けたあともゲームが続きます。',
  'workshop.advice.plays-on':
    '`game.lost` が true なら、ほかの処理の前にすぐ return してください。',
  'workshop.mistake.counts-late':
    'パイプを動かしたあとでティックを数えているので、`movePipes` が古い値を使ってしまいます。',
  'workshop.advice.counts-late': '先にティックを数えてください。',
  'workshop.title.loop': 'ループ',
  'workshop.task.loop':
    '画面は、前のフレームからの秒数 `seconds` を渡して、この関数を呼び出します。それを `game.owed` に足しますが、1回に足すのは 0.1 までです。次に、たまった時間の `STEP` 1つ分ごとに `step(game)` を1回呼び出し、余りは次回のために残してください。',
  'workshop.starter.loop.1': 'たまった時間の分だけステップを進めます。',
  'workshop.hint.loop':
    '足してよい量は `Math.min(seconds, 0.1)` までです。次に `while` ループを使い、`game.owed >= STEP` の間、1ステップ進めて `STEP` を引くことをくり返します。',
  'workshop.see.stalls': '1つのフレームが2秒遅れて届きます。',
  'workshop.way-forward.loop.endless-loop':
    'このループは終わらないので、止めました。残りが1ステップ分より少なくなるまで、くり返すたびに `game.owed` から `STEP` を引いてください。',
  'workshop.begin.loop': 'まず `game.owed` に `seconds` を足してください。',
  'workshop.mistake.never-steps': 'ステップが1回も進まないので、ゲームが止まったままです。',
  'workshop.advice.never-steps':
    '`game.owed` が `STEP` 以上の間、`step(game)` を呼び出してください。',
  'workshop.mistake.step-per-frame':
    '1フレームに1ステップまでしか進めていないので、ゲームの速さが画面によって変わります。',
  'workshop.advice.step-per-frame': '`while` ループで、たまった時間の分だけ進めてください。',
  'workshop.mistake.drops-remainder':
    'フレームで余った時間を残していないので、ゲームが遅くなります。',
  'workshop.advice.drops-remainder': '余りは `game.owed` に残してください。',
  'workshop.mistake.runs-fast': '進めるステップが多すぎるので、ゲームが速くなります。',
  'workshop.advice.runs-fast':
    '`STEP` 1つ分の時間がたまっている間だけ進め、そのたびに `game.owed` から `STEP` を引いてください。',
  'workshop.mistake.runs-slow': '進めるステップが少なすぎるので、ゲームが遅くなります。',
  'workshop.advice.runs-slow':
    '秒数を `game.owed` に足し、その中の `STEP` 1つ分ごとに1ステップ進めてください。',
  'workshop.mistake.no-cap':
    '長く止まったあと、遅れたステップを一度にすべて進めるので、プレイヤーが見る前に鳥が衝突します。',
  'workshop.advice.no-cap': '1フレームで `game.owed` に足すのは、0.1秒までにしてください。',
  'workshop.mistake.wrong-cap': '長く止まったあとに進めるステップの数がちがいます。',
  'workshop.advice.wrong-cap': '0.1秒より長いフレームは、ちょうど0.1秒として数えてください。',
  'workshop.value.frames': 'フレームごとの秒数',
  'workshop.value.steps': '進めたステップ数',
  'workshop.steps': 'ステップ',
  'workshop.heading': 'ステップ {number}／{count}：{title}',
  'workshop.heading.studio': 'スタジオ：自分だけのゲームにしよう',
  'workshop.heading.alone': 'やってみよう：{title}',
  'workshop.tab.done': '{title}、完了',
  'workshop.done': '完了',
  'workshop.editor': '「{title}」のあなたのコード',
  'workshop.symbols': '記号',
  'workshop.check': 'チェック',
  'workshop.play': 'プレイ',
  'workshop.hint': 'ヒント',
  'workshop.alsoOnLines': { other: '{lines}行目も同じように直してください。' },
  'workshop.answer': 'お手本',
  'workshop.useAnswer': 'お手本を使う',
  'workshop.restart': 'やり直す',
  'workshop.kept': 'あなたのコードは残してあります。',
  'workshop.unknownInStep':
    'どの行でも宣言されていないので、ここに `{name}` はありません。このステップに必要なのは、{names} だけです。',
  'workshop.undo': '元に戻す',
  'workshop.twice':
    '「{name}」という関数が2つあり、下のものだけが実行されます。もう一方は消してください。',
  'workshop.tooLong':
    'コードは最大{most}文字までなので、挿入されませんでした。画像や音は「ファイル」から追加してください。',
  'workshop.restart.studio': '自分のステップからやり直す',
  'workshop.next': '次のステップ',
  'workshop.loading': '作業を読み込んでいます…',
  'workshop.retry': 'もう一度試す',
  'workshop.goOn': '読み込まずに続ける',
  'workshop.cancel': 'キャンセル',
  'workshop.download': 'ゲームをダウンロード',
  'workshop.given': '使えるもの',
  'workshop.given.note': 'これらは、どのステップでも使えます。',
  'workshop.progress': 'ゲームの全{all}ステップのうち、{count}ステップが完了しました。',
  'workshop.progress.ours':
    'ゲームの全{all}ステップのうち、{done}ステップを自分で完成させ、{count}ステップでお手本を使いました。',
  'workshop.ours': 'お手本',
  'workshop.outside': 'このゲームの外で書かれたコード',
  'workshop.tab.outside': '{title}、このゲームの外で書かれたコード',
  'workshop.tab.ours': '{title}、お手本',
  'workshop.progress.all': '全{all}ステップが完了しました。このゲームはあなたのものです。',
  'workshop.progress.studio':
    '今のゲームはスタジオのコードで動いていて、あとでステップを変えても反映されません。',
  'workshop.verdict.right': 'できました。',
  'workshop.verdict.wrong': 'まだです。',
  'workshop.verdict.error': '実行できません。',
  'workshop.verdict.line': '{line}行目：',
  'workshop.verdict.goTo': '{line}行目へ移動',
  'workshop.language': '言語',
  'workshop.language.failed': 'その言語を読み込めませんでした。',
  'workshop.picture.flight':
    'あなたの鳥は y = {start} から出発します。最も高い位置は y = {highest}、最も低い位置は y = {lowest} です。',
  'workshop.picture.lost': '{seconds}秒後に衝突し、得点は{score}です。',
  'workshop.picture.flying': '{seconds}秒後もまだ飛んでいて、得点は{score}です。',
  'workshop.picture.pipes': '最後の時点で、パイプの左端は x = {places} にあります。',
  'workshop.picture.noPipes': '最後の時点で、パイプはありません。',
  'workshop.picture.same': 'お手本でも、飛び方は同じです。',
  'workshop.picture.other': 'お手本では、飛び方がちがいます。',
  'workshop.picture.drawing': 'あなたのコードが1フレームで描く内容です。',
  'workshop.picture.nothing': 'あなたのコードは何も描きません。',
  'workshop.picture.cleared': 'x = {x}、y = {y} から、幅 {width}、高さ {height} の範囲を消します。',
  'workshop.picture.shape': 'x = {x}、y = {y} に、幅 {width}、高さ {height} の図形があります。',
  'workshop.picture.text': 'x = {x}、y = {y} に、「{text}」という文字があります。',
  'workshop.picture.more': 'このあとにも続きがあります。',
  'workshop.example.given': '条件',
  'workshop.example.got': 'あなたの結果',
  'workshop.example.expected': '正しい結果',
  'workshop.console': 'console.log の出力',
  'workshop.console.first': 'console.log の出力（最初の{count}行のみ）',
  'workshop.console.last': 'console.log の出力（最後の{count}行のみ）',
  'workshop.see.blank': 'エディターに入力するか、ここを押すと、コードの動きが見られます。',
  'workshop.see.never': 'このコードはまだ実行できないので、絵は表示されません。',
  'workshop.see.stale':
    'この絵は、最後に実行できたコードのものです。「{button}」を押すと、どこがちがうかわかります。',
  'workshop.see.yours': 'あなた',
  'workshop.see.ours': '正解',
  'workshop.see.now': '新しいコード',
  'workshop.see.before': 'あなたの飛行',
  'workshop.see.part': '前回のチェックでは、{seconds}秒後に2つの飛び方が初めてずれました。',
  'workshop.see.before.lost': 'あなたの飛行は{seconds}秒で衝突し、得点は{score}でした。',
  'workshop.see.before.flying':
    'あなたの飛行は{seconds}秒の時点でも続いていて、得点は{score}でした。',
  'workshop.see.now.lost': '新しい飛行は{seconds}秒で衝突し、得点は{score}でした。',
  'workshop.see.now.flying': '新しい飛行は{seconds}秒の時点でも続いていて、得点は{score}でした。',
  'workshop.playing':
    'バグもふくめて、今のコードをそのまま動かしています。タイムラインをドラッグすると巻き戻せます。',
  'workshop.playing.older':
    'これは、最後の変更より前の古いコードです。新しいコードを動かすには、「プレイ」を押してください。',
  'workshop.playing.tweak': '次はコードの数を変えて、この飛行がどう変わるか見てみましょう。',
  'workshop.sound': '音',
  'workshop.error.engine':
    "ここではワークショップのコードを実行できません。ブラウザーで WebAssembly がオフになっているか、ページのセキュリティポリシーが 'wasm-unsafe-eval' を許可していません。あなたの作業内容は無事です。",
  'workshop.setAside': '保留にする',
  'workshop.setAside.step': '「{step}」を保留にして、もう一度プレイ',
  'workshop.setAside.note': 'このコードは保留中なので、ゲームではこのステップのお手本が動きます。',
  'workshop.setAside.undo': '自分のコードに戻す',
  'workshop.files': 'ファイル',
  'workshop.files.help':
    "これらは `picture.src = 'bird.png'` や `new Audio('flap.wav').play()` のように、コードから名前で使えます。",
  'workshop.files.add': '画像や音を追加',
  'workshop.files.added': '{name} として追加しました。コードではこの名前を使ってください。',
  'workshop.files.replace': '置き換える',
  'workshop.files.replace.label': '{name} を置き換える',
  'workshop.files.replaced':
    'コードで {name} を使っているところは、すべてあなたのファイルになりました。',
  'workshop.files.remove': '削除',
  'workshop.files.remove.label': '{name} を削除',
  'workshop.files.removed': 'あなたの {name} を削除しました。',
  'workshop.files.undo.label': '元に戻す：{name}',
  'workshop.files.hear': '{name} を再生',
  'workshop.versions': '以前のバージョン',
  'workshop.versions.label': 'バージョン',
  'workshop.versions.right': '{time}、正解',
  'workshop.versions.undated': '前に開いたときのもの',
  'workshop.game.name': '作った人',
  'workshop.game.yourName': 'あなたの名前',
  'workshop.game.placeholder': '名前を入力',
  'workshop.game.unnamed': '名前のないゲーム',
  'workshop.game.more': 'その他',
  'workshop.owner': '{name}さんのゲーム',
  'workshop.whose': 'だれの番ですか？自分のゲームを開くか、新しいゲームを始めてください。',
  'workshop.name.ask':
    'これは誰のゲームですか。ほかのファイルと区別できるように、ファイルにあなたの名前が付きます。',
  'workshop.newPupil': 'これは「{old}」さんのゲームです。「{name}」さんは別の人ですか？',
  'workshop.newPupil.yes': 'はい、「{name}」さんのゲームを新しく始める',
  'workshop.newPupil.no': 'いいえ、名前だけ変える',
  'workshop.newPupil.cancel': '元の名前のままにする',
  'workshop.game.new': '新しいゲーム',
  'workshop.game.list': 'このブラウザーにあるゲーム',
  'workshop.game.switch': '「{name}」を開く',
  'workshop.game.progress': '{all}個中{count}個完了',
  'workshop.game.delete': '削除',
  'workshop.game.delete.label': '「{name}」を削除',
  'workshop.game.delete.sure': '「{name}」を削除しますか？ほかの人の作品かもしれません。',
  'workshop.game.deleted': '「{name}」を削除しました。',
  'workshop.game.delete.yes': 'はい、削除する',
  'workshop.game.delete.no': '残す',
  'workshop.work.new':
    '最新の作業内容は、まだダウンロードされていません。ブラウザーから消えることがあるので、ページを離れる前にダウンロードしてください。',
  'workshop.work.safe': '作業内容はすべて、最後にダウンロードしたか開いたファイルに入っています。',
  'workshop.downloaded':
    'ダウンロードフォルダーで {file} を探してください。見つからないときは、「{menu}」を押してから「テキストでコピー」を押してください。',
  'workshop.open': 'ゲームを開く',
  'workshop.copy': 'テキストでコピー',
  'workshop.copied':
    'ゲーム全体をコピーしました。メモに貼り付けておき、あとでここに貼り付けて戻してください。',
  'workshop.copied.refused':
    'ゲーム全体が、枠の中で選択されています。メモにコピーしておき、あとでここに貼り付けて戻してください。',
  'workshop.text': 'ゲームのテキスト',
  'workshop.text.open': 'このテキストを開く',
  'workshop.file.whose':
    'これは「{name}」です。自分のゲームですか。それとも、出発点として渡されたものですか。',
  'workshop.file.own': '自分のゲームです',
  'workshop.file.copy': 'コピーから始める',
  'workshop.opened': '「{name}」を開きました。',
  'workshop.opened.copy':
    '「{name}」のコピーから始めます。その中のステップは、コードを変えると自分のものとして数えられます。',
  'workshop.opened.brought': '{steps}のコードが入りました。',
  'workshop.opened.same': '変わったステップはありません。',
  'workshop.opened.replaced': '{steps}にあったコードは「以前のバージョン」にあります。',
  'workshop.opened.kept':
    '{steps}は、このブラウザーにあったコードのほうが新しいので、そちらを残しました。ファイルにあったその部分のコードは、「以前のバージョン」にあります。',
  'workshop.opened.changed':
    '{steps}に、テキストエディターでの変更があります。見当たらない変更は、「以前のバージョン」にあります。',
  'workshop.opened.unmarked':
    'ファイルの中でコードの場所を示す2行がなくなっているため、テキストエディターでの変更を読み込めませんでした。',
  'workshop.open.unchanged': 'ここでは何も変わっていません。',
  'workshop.store.refused':
    'このブラウザーでは作業内容を保存できないので、ページを離れると消えます。ダウンロードするか、テキストでコピーしてください。',
  'workshop.store.full':
    'このブラウザーの保存領域がいっぱいなので、最新の作業内容はページを離れると消えます。ゲームをダウンロードするか、古いゲームを削除してください。',
  'workshop.store.newer':
    'このブラウザーでは、もっと新しいワークショップが使われたことがあります。そのゲームには手を加えないため、ここでの作業内容はページを離れると消えます。ダウンロードしてください。',
  'workshop.store.slow':
    'このブラウザーの保存領域が応答しないため、作業を読み込むことも保存することもできません。このワークショップのほかのタブを閉じてください。あとでもう一度試します。',
  'workshop.host.empty': '作業内容は、学校の学習システムに保存されます。',
  'workshop.host.waiting':
    '最新の作業内容は、まだ学習システムに保存されていません。保存には数秒かかります。',
  'workshop.host.saved': 'コードは学習システムに保存されています。',
  'workshop.host.sent': 'コードはプラットフォームに送信されました。',
  'workshop.host.unsaved': '最新の作業はプラットフォームに保存されていません。',
  'workshop.host.failed':
    'プラットフォームが受け付けなかったため、最新の作業は保存されていません。もう一度ログインする必要があるかもしれません。あとでもう一度試します。',
  'workshop.host.offline':
    'このブラウザーがオフラインのため、最新の作業は送信されていません。接続が戻ると送信されます。',
  'workshop.host.other':
    'プラットフォームには今ほかの人の作業があるため、最新の作業は保存されていません。別のタブで、自分のアカウントにもう一度ログインしてください。',
  'workshop.host.too-long': '学習システムの上限より長いため、最新の作業内容は保存されていません。',
  'workshop.host.read-only':
    '学習システムがこのページを読み取り専用で開いているため、最新の作業内容は保存されていません。',
  'workshop.host.off':
    'プラットフォームから届いた内容を読めないため、最新の作業は保存されていません。別のタブでもう一度ログインする必要があるかもしれません。',
  'workshop.host.copy':
    'このブラウザーにコピーがあります。念のため、ページを離れる前にゲームをダウンロードしてください。',
  'workshop.host.files':
    '自分で追加した画像や音は、学習システムに保存されません。持ち出すには、ゲームをダウンロードしてください。',
  'workshop.host.absent':
    'このブラウザーには {names} がありません。ダウンロードしたゲームを開くか、「ファイル」でもう一度追加してください。',
  'workshop.host.browserCopy':
    'プラットフォームからあなたの作業は届いていませんが、このブラウザーには残っています。その続きをするか、新しいゲームを始めてください。',
  'workshop.host.damaged': '学習システムにあるあなたの作業内容は、こわれていて読み込めません。',
  'workshop.host.newer':
    '学習システムにあるあなたの作業内容は、もっと新しいワークショップのものなので、ここでは読み込めません。',
  'workshop.host.unreachable':
    'プラットフォームから作業を受け取れませんでした。あとでもう一度試します。',
  'workshop.host.replace': '壊れた作業を置き換える',
  'workshop.host.late':
    'gapFlightHost がワークショップの開始後に設定されたため、作業はこのブラウザーにだけ保存されます。ワークショップのスクリプトより前で設定してください。',
  'workshop.host.unusable':
    'gapFlightHost には、id を持つ pupil と、関数 load と save が必要です。これらがないと、作業はこのブラウザーにだけ保存されます。',
  'workshop.contents.begin': '「{title}」から始める',
  'workshop.contents.resume': '「{title}」から続ける',
  'workshop.refused.too-long':
    '{most}文字を超えていて、長すぎるため実行できません。1つのステップは数百文字で書けます。',
  'workshop.refused.no-function':
    'ゲームに必要な `{name}` という関数が、まだありません。`function {name}({parameters})` と書き始めます。',
  'workshop.refused.bad-canvas-call.count':
    '`ctx.{name}` には値が{needed}個（`{parameters}`）必要ですが、今は{given}個です。',
  'workshop.refused.bad-canvas-call.radius':
    '半径はマイナスにできませんが、この `ctx.{name}` ではマイナスになっています。',
  'workshop.refused.bad-canvas-call.picture':
    '`ctx.{name}` の最初の値には、`new Image()` で作った画像が必要です。',
  'workshop.refused.bad-canvas-call.image':
    '`ctx.drawImage` には、値が3個、5個、または9個必要です。',
  'workshop.refused.bad-canvas-call.dash':
    '`ctx.setLineDash` には、`[4, 2]` のようなリストが必要です。',
  'workshop.refused.bad-canvas-call.transform': '`ctx.setTransform` には、数が6個必要です。',
  'workshop.refused.bad-canvas-call.color':
    '`ctx.{name}()` に色は渡せません。その前に `ctx.fillStyle` か `ctx.strokeStyle` を設定してください。',
  'workshop.refused.bad-canvas-call.number': '`ctx.{name}` に、数ではない値があります。',
  'workshop.refused.bad-canvas-call.offset':
    '`addColorStop` の最初の値には、0 から 1 までの数が必要です。',
  'workshop.refused.bad-canvas-call.stop': "`addColorStop` の `'{value}'` は色ではありません。",
  'workshop.refused.no-begin-path':
    'パスに全フレームの図形が残るので、ゲームがどんどん遅くなります。新しい図形を描く前に、毎回 `ctx.beginPath()` を呼び出してください。',
  'workshop.refused.too-much-drawing':
    '1フレームで描く量が多すぎるので、止めました。呼び出しは{most}回までで、影は20回分として数えます。',
  'workshop.refused.missing-file':
    '`{value}` というファイルはありません。「ファイル」の一覧でつづりを確かめるか、そこに追加してください。',
  'workshop.refused.missing-file.sound': '`{value}` は画像ですが、`Audio` には音が必要です。',
  'workshop.refused.missing-file.picture': '`{value}` は音ですが、`Image` には画像が必要です。',
  'workshop.refused.bad-volume':
    '音量は 0 から 1 までの数で、半分なら 0.5 です。ここでは `{value}` になっています。',
  'workshop.error.endless':
    '実行が長すぎたので、止めました。処理が多すぎるか、終わらないコードになっています。',
  'workshop.error.endless.loop':
    'このループは実行が長すぎたので、止めました。おそらく、条件を false にする処理が中にないため、終わらなくなっています。',
  'workshop.error.slow':
    'このコードは処理が多すぎるので、止めました。増え続けるリストや、ループの中の `console.log` を探してください。',
  'workshop.error.timeout':
    'この端末では、コードの実行が時間内に終わりませんでした。コードのせいとは限らないので、もう一度試してください。',
  'workshop.error.lacking':
    '`{name}` はブラウザーにはありますが、ワークショップにはないので、ここでは使えません。',
  'workshop.error.misspelled': '`{old}` はありません。`{new}` のことですか？',
  'workshop.error.memory':
    'メモリが足りなくなったので、止めました。リストのループの中でそのリストに追加するなど、限りなく増えるリストや文字列がないか探してください。',
  'workshop.error.recursion':
    '関数が自分自身を限りなく呼び出しているので、止めました。関数の中に、その関数の名前がないか探してください。',
  'workshop.error.syntax.comma':
    'JavaScript はこの行を読めません。ここか、1つ上の行の終わりに、カンマか閉じかっこが足りないかもしれません。',
  'workshop.error.constant.own':
    '`{name}` は `const` で宣言されているので、変更できません。`let` で宣言してください。',
  'workshop.language.page':
    'これは1ステップのコードではなく、保存されたゲーム全体です。「ゲームを開く」で開いてください。',
  'workshop.language.typescript':
    'これは型を書く TypeScript ですが、ワークショップで動くのは JavaScript です。`interface` や `type` と、コロンのあとの型をすべて消してください。',
  'workshop.language.scratch':
    'これは Scratch の言葉ですが、ワークショップで動くのは JavaScript です。「x を 1 ずつ変える」は `x += 1`、「x を 1 にする」は `x = 1`、条件は `if (x > 1)` のように書きます。',
  'workshop.language.python.text':
    "文字列の前に `f` をつけるのは Python の書き方です。JavaScript では `'Score: ' + game.score` のように、文字列と値を `+` でつなぎます。",
  'workshop.language.python.loop':
    'かっこの中に `for` を書くのは Python の書き方です。JavaScript では、`for (const pipe of game.pipes)` のようにループを別に書くか、`some` や `filter` を使います。',
  'workshop.language.python.blocks':
    'これは Python や Lua の書き方です。JavaScript では、関数を `function` で始め、条件を丸かっこで囲み、中身の行を波かっこで囲みます。',
  'workshop.error.unclosed': '閉じていない波かっこがあるため、コードが途中で終わっています。',
  'workshop.error.syntax':
    'JavaScript はこの行を読めません。この行とそのすぐ上に、書き忘れやつづりのまちがいがないか見てください。',
  'workshop.error.unknown':
    'ここに `{name}` はありません。「使えるもの」にも関数の1行目にもなく、`let` や `const` で宣言した行もありません。',
  'workshop.error.outside':
    'ここに `{name}` はありません。使えるのは、宣言した関数やループの波かっこの中だけです。',
  'workshop.error.canvas':
    'ここに `{name}` はありません。描くときは `ctx` を使い、キャンバスの大きさは幅 `WIDTH`、高さ `HEIGHT` です。',
  'workshop.error.timer':
    '`{name}` はブラウザーにはあるかもしれませんが、ここにはありません。関数はティックごとに呼び出されるので、一定の間隔で何かをするには `game.tick % SPAWN_TICKS === 0` を調べてください。',
  'workshop.error.frame':
    'ここに `{name}` はありません。ワークショップがフレームを要求し、そのたびに関数を呼び出すので、その行は消してください。',
  'workshop.error.listener':
    'ここに `{name}` はありません。ワークショップがキー入力を受け取り、押されるたびに `onKeyDown` を呼び出すので、その中で `event.code` を調べてください。',
  'workshop.error.page':
    'ページはワークショップが管理しているので、ここに `{name}` はありません。その行は消して、表示には `draw` の中で `ctx.fillText` を使ってください。',
  'workshop.error.library':
    '`{name}` は、ここでは使っていないライブラリのものです。描くときは `ctx` を使い、`ctx.fillStyle` で色を選び、`ctx.fillRect` で塗り、`ctx.fillText` で文字を書きます。',
  'workshop.error.coordinate':
    'ここに `{name}` はありません。代わりに 0 などの数か、`pipe.x` や `game.bird.y` などの値を入れてください。',
  'workshop.error.pipe':
    'ここに `{name}` はありません。`for (const pipe of game.pipes)` の波かっこの中で、1本ずつ順に使ってください。',
  'workshop.error.game':
    'この関数に `{name}` は渡されません。関数の1行目に書かれているものだけを使ってください。',
  'workshop.error.passed':
    '呼び出した関数に、使えないものが渡されています。`fall(game.bird, STEP)`、`movePipes(game, STEP)`、`hits(game.bird, pipe)` を参考に、渡すものとその順番を確かめてください。',
  'workshop.error.property': '`{name}` はありません。`{owner}` にあるのは {known} です。',
  'workshop.error.property.x': '`{name}` はありません。鳥の左端はいつも `BIRD_X` です。',
  'workshop.error.property.size':
    '`{name}` はありません。鳥の幅と高さは `BIRD_SIZE`、パイプの幅は `PIPE_WIDTH` です。',
  'workshop.error.canvasLacks':
    'ワークショップのキャンバスに `{name}` はありません。つづりと大文字・小文字を確かめてください。',
  'workshop.error.method':
    'この値に `{name}` という関数はありません。リストには `push`、`filter`、`shift`、`splice` があります。',
  'workshop.error.undefined': 'ここでは `{owner}` に値がないので、`{name}` もありません。',
  'workshop.error.pastEnd':
    'リストの `{owner}` の位置には要素がないので、`{name}` は使えません。リストにはパイプが1本しかないこともあり、パイプを取り除くと短くなります。',
  'workshop.error.notAList':
    '`for … of` ループには `game.pipes` のようなリストが必要ですが、これはリストではありません。',
  'workshop.error.notAFunction':
    'この行は、関数ではないものを呼び出しています。開きかっこの前の名前を1つずつ確かめてください。',
  'workshop.error.length':
    'リストの長さは、0 以上の整数でなければなりません。`Math.ceil` で整数にしてください。',
  'workshop.error.early':
    '`{name}` が、宣言する行の実行より前に使われています。その行を、このステップの中で、この行より上に移してください。',
  'workshop.error.constant':
    '`{name}` は定数なので、変更できません。`=` の左には、`bird.y` や `pipe.x` など、変えたいものを書きます。',
  'workshop.error.thrown':
    'コードがエラーで止まりました。この行の値がどれも思ったとおりか、`console.log` で確かめてください。JavaScript からのメッセージは `{detail}` です。',
  'workshop.onLine': '{line}行目：',
  'workshop.flightOver':
    'ワークショップでの飛行は{minutes}分で終わり、描画やログがとても多いともっと早く終わります。もっと長く飛ぶには、ゲームをダウンロードしてください。',
  'workshop.inStep': '「{step}」のコードの{line}行目：',
  'workshop.standIn.untouched': '{steps}はまだ書かれていないので、お手本が動きます。',
  'workshop.standIn.set-aside': '{steps}は保留中なので、お手本が動きます。',
  'workshop.standIn.step': 'そのコードは残したまま、代わりにお手本が動きます。',
  'workshop.standIn.studio': 'そのコードは残したまま、代わりに9つのステップが動きます。',
  'workshop.problem.broken': '「{step}」のコードは実行できません。',
  'workshop.problem.broken.line': '「{step}」のコードは、{line}行目が原因で実行できません。',
  'workshop.problem.freezes': '「{step}」のコードでは、ゲームが固まってしまいます。',
  'workshop.problem.freezes.line':
    '「{step}」のコードでは、{line}行目でゲームが固まってしまいます。',
  'workshop.problem.stops': '試しに動かしたところ、ゲームが止まりました。',
  'workshop.problem.stops.line':
    '試しに動かしたところ、「{step}」のコードの{line}行目でゲームが止まりました。',
  'workshop.file.title': 'わたしの Flappy Bird',
  'workshop.file.canvas': 'ゲーム',
  'workshop.file.needs': 'JavaScript が必要です。',
  'workshop.file.start': 'スペースキーかタップで始まります。',
  'workshop.file.again': 'ゲームオーバーです。スペースキーかタップでもう一度遊べます。',
  'workshop.file.stopped': 'コードがエラーで止まりました。ブラウザーからのメッセージ：',
  'workshop.file.sound': '音',
  'workshop.open.empty': '中身が空です。',
  'workshop.open.foreign': 'これは、このワークショップのゲームではありません。',
  'workshop.open.tutorial':
    'これは教材のページで、作業内容は入っていません。ゲームは、「ゲームをダウンロード」で保存されるファイルです。',
  'workshop.open.old':
    'このゲームは、ステップをファイルに保存しない古いワークショップのものです。テキストエディターで開き、関数をそれぞれのステップにコピーしてください。',
  'workshop.open.damaged':
    'このゲームはこわれていて、ファイルの終わり近くの保存データがないか、途中で切れています。',
  'workshop.open.newer': 'このゲームは、もっと新しいワークショップで保存されたものです。',
  'workshop.open.large': 'このファイルは {megabytes} MB を超えていて、ゲームとしては大きすぎます。',
  'workshop.open.encoding':
    'このファイルは UTF-8 のテキストではありません。テキストエディターで変更した場合は、UTF-8 で保存し直してください。',
  'workshop.right': '正解です。',
  'workshop.wrong': '次の場合に、結果がまちがっています。',
  'workshop.example': '条件：{given}。あなたの結果：{got}。正しい結果：{expected}。',
  'workshop.thenCheckAgain': 'まだ続きがあるので、そのあともう一度チェックしてください。',
  'workshop.stopped': 'このままでは終わらないので、止めました。',
  'workshop.notWritten': 'このステップはまだ書かれていません。',
  'workshop.inComment':
    'コードがコメントの中にあるので、実行されません。前に `//` のない別の行に移してください。',
  'workshop.files.unusable':
    '「{name}」は、このブラウザーで読み込める画像や音ではありません。PNG か JPEG の画像、または MP3 か WAV の音を試してください。',
  'workshop.files.notPicture': '「{name}」は音なので、画像の代わりにはできません。',
  'workshop.files.notSound': '「{name}」は画像なので、音の代わりにはできません。',
  'workshop.files.large': '「{name}」は {megabytes} MB を超えていて、大きすぎます。',
  'workshop.files.longSound':
    '音は {kilobytes} kB までなので、「{name}」は大きすぎます。もっと短い音を試してください。',
  'workshop.files.many':
    '1つのゲームに追加できる自分のファイルは{most}個までです。先に1つ削除してください。',
  'workshop.files.blocked':
    'このブラウザーのプライバシー設定のため、「{name}」を縮小できません。一辺{pixels}ピクセル以下、{kilobytes} kB以下の画像を選んでください。',
  'workshop.files.spoiled':
    'このブラウザーのプライバシー設定のため、ダウンロードの中の用意された画像が崩れました。作業はすべて残っています。別のブラウザーで開き、そこでダウンロードしてください。',
  'workshop.files.full':
    '「{name}」を加えると、ファイルの合計が 1.5 MB を超えます。先に1つ削除してください。',
  'workshop.slip.curled-quote':
    '`{old}` は曲がった引用符なので、JavaScript は読めません。両端とも、半角のまっすぐな `\'` か `"` を使ってください。',
  'workshop.slip.wide-character':
    '`{old}` は全角文字なので、JavaScript は読めません。キーボードを半角英数に切り替えて、`{new}` と入力してください。',
  'workshop.slip.odd-sign':
    'JavaScript は記号 `{old}` を読めません。引き算には `-`、かけ算には `*`、割り算には `/`、比較には `<=` や `>=` を使います。',
  'workshop.slip.pasted-wrapper.fence':
    '3つのバッククォートはコピー元についていたもので、JavaScript ではありません。バッククォートと、その外側の文章を消してください。',
  'workshop.slip.pasted-wrapper.tag':
    '`{old}` は HTML です。このエディターには JavaScript だけを書くので、タグを消してください。',
  'workshop.slip.pasted-wrapper.export':
    '`{old}` はここでは必要なく、あるとコードが動きません。この単語を消してください。',
  'workshop.slip.pasted-wrapper.entity':
    '`{old}` は、ウェブページで記号 `{new}` を表す書き方です。記号そのものを入力してください。',
  'workshop.slip.pasted-wrapper.nested':
    'この `{name}` は、別の `{name}` という関数の中にあるので、実行されません。どちらか1つだけ残してください。',
  'workshop.slip.pasted-wrapper.inside':
    '`{name}` が別の関数の中にあるので、ゲームから見つけられません。先に、外側の関数を `}` で閉じてください。',
  'workshop.slip.pasted-wrapper.twice':
    '`{name}` という関数が2つあり、あとにあるこの関数だけが使われます。これを消してください。',
  'workshop.slip.pasted-wrapper.setup':
    'この行はウェブページの準備ですが、それはワークショップが行います。ワークショップが関数を呼び出し、必要なものをすべて渡します。準備の部分は消してください。',
  'workshop.slip.pasted-wrapper.prose':
    'この文章はチャットアシスタントやウェブページのもので、JavaScript ではありません。コードの前後の文章をすべて消してください。',
  'workshop.slip.colon-assignment':
    '`:` で値を指定できるのは、オブジェクトの波かっこの中だけです。ここでは `=` で値を代入してください。',
  'workshop.slip.foreign-comment': 'JavaScript のコメントは、`{old}` ではなく `//` で始めます。',
  'workshop.slip.word-operator':
    'JavaScript に `{old}` という単語はありません。「かつ」は `&&`、「または」は `||`、「ではない」は `!`、余りは `%` と書きます。',
  'workshop.slip.foreign-word':
    '`{old}` は別の言語の書き方です。JavaScript では `{new}` と書きます。',
  'workshop.slip.foreign-word.power':
    'JavaScript の `^` は累乗ではありません。`**` と書くか、同じ数どうしをかけてください。',
  'workshop.slip.type-name': 'JavaScript では型を書かないので、`{old}` を消してください。',
  'workshop.slip.declared-property':
    '`{old}` は新しい変数を作りますが、これはすでにあるプロパティです。`{old}` を消してください。',
  'workshop.slip.declared-twice':
    'この名前はすでに宣言されています。値を変えるには、`{old}` を消してください。',
  'workshop.slip.declared-twice.hides':
    '`{old}` がここで新しい変数を作るので、外側の変数がかくれてしまいます。外側の変数を変えるには、`{old}` を消してください。',
  'workshop.slip.declared-call':
    '`function` は新しい関数を作るときに書きます。すでにある `{name}` を呼び出すには、この単語を消してください。',
  'workshop.slip.declared-twice.function':
    'この変数は関数 `{old}` と同じ名前なので、その関数がかくれてしまいます。変数に別の名前をつけてください。',
  'workshop.slip.miswritten-operator':
    'JavaScript は `{old}` を、思ったとおりの意味には読みません。正しくは `{new}` と書きます。',
  'workshop.slip.miswritten-operator.sum':
    '`{old}` と書くと、代入するだけになります。元の値を増減させるには、記号を先にして `{new}` と書きます。',
  'workshop.slip.else-condition':
    '`else` に条件はつけられません。別の条件を調べるには、`else if` と書きます。',
  'workshop.slip.object-syntax.colon':
    'オブジェクトの中では、名前と値を `=` ではなく `:` でつなぎます。',
  'workshop.slip.object-syntax.comma':
    'オブジェクトの中では、項目をセミコロンではなくカンマで区切ります。',
  'workshop.slip.object-syntax.braces':
    'これらの名前と値で1つのオブジェクトになるので、`{` と `}` で囲む必要があります。',
  'workshop.slip.loop-commas': '`for` ループの3つの部分は、カンマではなくセミコロンで区切ります。',
  'workshop.slip.missing-keyword': '関数は、名前の前に `function` と書いて始めます。',
  'workshop.slip.unclosed-quote':
    'この行に、閉じていない引用符があります。文字列の始めと終わりには、同じ種類の引用符を使います。',
  'workshop.slip.unclosed-bracket':
    'この行の `{old}` が閉じられていません。その部分の終わりに `{new}` を足してください。',
  'workshop.slip.unopened-bracket':
    'この `{old}` には、対応する開きかっこがありません。消してください。',
  'workshop.slip.unopened-bracket.after': '`{old}` のあとに、開きかっこ `{new}` が足りません。',
  'workshop.slip.stray-mark': 'この `{old}` は、ここには必要ありません。消してください。',
  'workshop.slip.wrong-mark': 'この `{old}` は、正しくは `{new}` です。',
  'workshop.slip.missing-mark': '`{old}` のあとに `{new}` が足りません。',
  'workshop.slip.missing-operator': 'JavaScript では、かけ算を `x` ではなく `*` と書きます。',
  'workshop.slip.missing-operator.after':
    '`{old}` とそのあとの部分をつなぐものが必要です。足りない記号は `{new}` です。',
  'workshop.slip.missing-operator.bracket':
    '`{old}` のすぐあとにかっこを書くと、関数として呼び出そうとします。かけ算をするには、間に `*` を入れてください。',
  'workshop.slip.not-code':
    'この行は JavaScript ではありません。消すか、前に `//` をつけてコメントにしてください。',
  'workshop.slip.missing-parentheses':
    '`if (a > b && c > d)` のように、条件全体を1組の丸かっこで囲む必要があります。',
  'workshop.slip.missing-parentheses.loop':
    'JavaScript では、このループを `for (const item of list)` のように、丸かっこと `of` で書きます。',
  'workshop.slip.missing-parentheses.not':
    '`!` が反対にするのは、すぐあとの値だけです。比較の結果を反対にするには、先に比較をかっこで囲んでください。',
  'workshop.slip.missing-parentheses.logic':
    '`&&` は `||` より先に計算されます。`||` でつないだ2つの条件を、かっこで囲んでください。',
  'workshop.slip.missing-parentheses.sum':
    '`*` と `/` は、`+` と `-` より先に計算されます。`{old}` をかっこで囲んでください。',
  'workshop.slip.misspelled': '`{old}` はありません。`{new}` のことですか？',
  'workshop.slip.misspelled.capitals':
    '大文字と小文字は区別されるので、`{old}` はありません。`{new}` のことですか？',
  'workshop.slip.misspelled.twin.number': '`{old}` は数です。関数のほうは、小文字の `{new}` です。',
  'workshop.slip.misspelled.twin': '`{old}` は関数です。数のほうは、大文字の `{new}` です。',
  'workshop.slip.misspelled.property':
    'このゲームでは `{old}` は使いません。ここでの名前は `{new}` です。',
  'workshop.slip.misspelled.color': '`{old}` という色はありません。`{new}` のことですか？',
  'workshop.slip.renamed':
    'ここに `{old}` はありません。あなたのコードでは `{new}` という名前なので、そちらを使ってください。',
  'workshop.slip.unknown-name':
    'ここに `{old}` はありません。必要なのは、{meaning}を表す `{new}` です。',
  'workshop.slip.unknown-name.number': 'ここに `{old}` はありません。代わりに数を入れてください。',
  'workshop.slip.unknown-name.synonym': '`{old}` はありません。このゲームでは `{new}` と書きます。',
  'workshop.slip.unknown-name.function':
    '`{old}` という関数はありません。この処理をする関数は `{new}` です。',
  'workshop.slip.key-name.constant':
    '`{old}` は別のライブラリのものです。ここではキーの名前を引用符で囲んで表すので、`{new}` で調べてください。',
  'workshop.slip.hides-function':
    'この `{name}` が、本来のステップにある同じ名前の関数をかくしています。別のステップの関数はこれもふくめて、ここから消してください。',
  'workshop.slip.missing-call.helper':
    '`{name}` は書かれていますが、どこからも呼び出されないので実行されません。メインの関数の中に `{call}` を足してください。',
  'workshop.slip.missing-owner': '`{old}` だけでは使えません。`{new}` のことですか？',
  'workshop.slip.extra-owner': 'ここに `{old}` はありません。`{new}` とだけ書いてください。',
  'workshop.slip.wrong-owner':
    '`{old}` はありません。それは別のものが持っているので、`{new}` と書いてください。',
  'workshop.slip.wrong-owner.this':
    'ふつうの関数の中では、`this` に意味はありません。関数に渡される `{new}` を使ってください。',
  'workshop.slip.missing-quotes':
    "`{old}` という変数はありません。その単語そのものを表すなら、`'{old}'` のように引用符で囲んでください。",
  'workshop.slip.extra-quotes':
    '引用符で囲むと、`{old}` はただの文字列になります。値そのものを使うには、引用符を外してください。',
  'workshop.slip.plain-quotes':
    '`${…}` で文字列に値を入れられるのは、バッククォートで囲んだときだけです。ふつうの引用符では、入力したままの文字になります。',
  'workshop.slip.key-name':
    '`{owner}` が `{old}` になることはありません。そのキーの名前は `{new}` で、大文字と小文字もこのとおりです。',
  'workshop.slip.key-name.key':
    "スペースキーの `{owner}` は、空白1つの `' '` です。`'Space'` になるのは、イベントの `code` のほうです。",
  'workshop.slip.key-name.property':
    'イベントの `{old}` が、比べている値になることはありません。その値になるのは `{new}` です。',
  'workshop.slip.wrong-parameters':
    'ゲームは `{name}({new})` のように、これらの値をこの順番で渡して呼び出します。関数の1行目でも、同じように受け取る必要があります。',
  'workshop.slip.misnamed-function':
    '`{old}` と書かれていますが、ゲームが呼び出すのは `{new}` です。大文字と小文字もふくめて、このとおりに書いてください。',
  'workshop.slip.no-function':
    'これらの行は関数の中にないので、ゲームから呼び出せません。上に `function {name}({parameters}) {` を、下に `}` を書いてください。',
  'workshop.slip.own-call':
    'この行は、必要な値を渡さずに `{name}` をすぐ呼び出しています。呼び出しはゲームが行うので、この行は消してください。',
  'workshop.slip.stray-semicolon':
    '条件のすぐあとの `;` で文が終わるので、その下の行はいつも1回だけ実行されます。この記号を消してください。',
  'workshop.slip.stray-semicolon.else':
    '`else` の前の `;` で `if` が終わるので、`else` だけが取り残されます。この記号を消してください。',
  'workshop.slip.missing-braces':
    '波かっこがないと、字下げに関係なく、この `{old}` は1つの文にしか効きません。対象の行をすべて `{` と `}` で囲んでください。',
  'workshop.slip.return-alone':
    '`return` だけの行は、何も返しません。返す値は、同じ行から書き始めてください。',
  'workshop.slip.backward-assignment':
    '`=` は、右の値を左の場所に代入します。ここでは左右が逆になっています。',
  'workshop.slip.foreign-word.in':
    'JavaScript の `in` は、リストの中の値を探すものではありません。`includes` を使うか、値を1つずつ比べてください。',
  'workshop.slip.missing-quotes.color': "色は文字列なので、`'{old}'` のように引用符が必要です。",
  'workshop.slip.missing-argument.call':
    'この呼び出しには、`{name}` に必要なものが足りません。`{name}({parameters})` と書いてください。',
  'workshop.slip.missing-return':
    'この値は計算されていますが、使われていません。`return` で返してください。',
  'workshop.slip.missing-call':
    '`{old}` は関数の名前を書いただけです。呼び出すには、後ろに丸かっこをつけ、必要な値があればその中に書いてください。',
  'workshop.slip.called-setting': '`{old}` は関数ではなく設定です。`=` で値を代入してください。',
  'workshop.slip.called-value': '`{old}` は関数ではなく値なので、`()` を消してください。',
  'workshop.slip.assignment-in-test':
    '`=` が1つだと、値を調べるのではなく代入になります。比べるには `===` と書きます。',
  'workshop.slip.comparison-as-statement':
    '`{old}` は比べるだけで、何も変えません。値を代入するには、`=` を1つだけ書きます。',
  'workshop.slip.unused-result':
    '`{old}` は新しい値を返しますが、この行ではそれを残していません。`{new}` に代入してください。',
  'workshop.slip.unused-result.sum':
    'この行は値を計算するだけで、代入していません。値を変えるには、`{old}` の代わりに `{new}` と書いてください。',
  'workshop.slip.unused-result.increment':
    '`++` は元の値を返すので、`=` でその値がまた代入されてしまいます。`++` だけを使ってください。',
  'workshop.slip.unfinished': 'この `{old}` のあとに何もありません。そこに入る値を書いてください。',
  'workshop.slip.unused-result.test':
    '`{old}` は true か false を答えるだけで、この行ではその答えを使っていません。答えを使って `game.lost` を設定してください。',
  'workshop.slip.stored-result':
    '`{old}` はリストそのものを変える関数で、そのリストは返しません。`=` をつけずに呼び出してください。',
  'workshop.slip.chained-comparison':
    'JavaScript では、`a < b < c` のように比較を続けて書けません。2つの比較に分けて、`&&` でつないでください。',
  'workshop.slip.half-comparison':
    '`&&` や `||` の両側にはそれぞれ完全な比較が必要なので、値の名前をもう一度書いてください。',
  'workshop.slip.half-comparison.value':
    '`{old}` だけでは条件になりません。`a === b || a === c` のように、`||` や `&&` の両側に完全な比較が必要です。',
  'workshop.slip.bare-remainder':
    '`%` の結果は余りで、0 以外ならいつも true としてあつかわれます。余りを 0 と比べてください。',
  'workshop.slip.for-in':
    '`in` のループで取り出せるのは、0、1、2 という位置の番号です。パイプそのものを取り出すには、`of` と書きます。',
  'workshop.slip.for-in.of':
    '`of` のループで取り出せるのは、位置の番号ではなくパイプそのものです。その変数をパイプとして使うか、`in` と書いてください。',
  'workshop.slip.decimal-comma':
    '`{old}` のカンマは、2つの数の区切りになります。小数はピリオドを使って書きます。',
  'workshop.slip.boundary':
    '`{old}` は、両側が等しいときも true になります。ここでは等しい場合をふくめないので、`=` を消してください。',
  'workshop.slip.boundary.include':
    '`{old}` は、両側が等しいとき false になります。ここでは等しい場合もふくめるので、`=` を足してください。',
  'workshop.slip.boundary.length':
    'リストの要素は 0 から数えるので、最後の要素の位置は `{old}` から 1 を引いた数です。',
  'workshop.slip.wrong-comparison': '比較 `{old}` が逆になっています。',
  'workshop.slip.exact-comparison':
    'ものは少しずつ飛び飛びに動くので、ぴったり等しくなることはほとんどありません。`{old}` の代わりに、どちらが大きいかを調べてください。',
  'workshop.slip.and-for-or':
    '`&&` は、両側が true のときだけ true になります。ここではどちらか一方でよいので、`||` と書きます。',
  'workshop.slip.and-for-or.grouped':
    '`&&` は、両側が true のときだけ true になります。最後の2つの条件はどちらか一方でよいので、`||` でつなぎ、その2つをかっこで囲んでください。',
  'workshop.slip.or-for-and':
    '`||` は、どちらか一方が true なら true になります。ここでは両方が必要なので、`&&` と書きます。',
  'workshop.slip.wrong-sign': 'この `{old}` では、値が逆の向きに変わります。',
  'workshop.slip.wrong-sign.extra':
    '`{old}` のマイナスで値が逆になっていますが、符号はマイナスをつけないままで合っています。',
  'workshop.slip.wrong-operator': 'ここでの計算は `{old}` ではありません。正しくは `{new}` です。',
  'workshop.slip.wrong-operator.remainder': '`/` は割り算です。割った余りは `%` で求めます。',
  'workshop.slip.replaces-value':
    '`=` は元の値を置き換えます。ここでは `{new}` のように、元の値をこの分だけ変える必要があります。',
  'workshop.slip.keeps-value':
    '`{old}` は元の値を使います。ここでは元の値が影響してはいけないので、`=` で新しい値を代入してください。',
  'workshop.slip.wrong-truth': 'この `{old}` は逆になっています。',
  'workshop.slip.negation':
    '`{old}` が true かどうかを調べていますが、調べたいのは true でないかどうかです。前に `!` をつけると反対になります。',
  'workshop.slip.negation.extra':
    '`!` でこの条件が反対になるので、必要なこととは逆のことを調べています。',
  'workshop.slip.negation.condition':
    'この条件は、false になるはずのときに限って true になります。反対にしてください。',
  'workshop.slip.wrong-keyword.if':
    '`if` は、中の行を多くても1回しか実行しません。条件が true の間くり返すには、`while` を使います。',
  'workshop.slip.wrong-keyword.while':
    '`while` は条件が true の間くり返しますが、中に条件を変える処理がありません。1回だけ行うには、`if` を使います。',
  'workshop.slip.wrong-keyword.const':
    '`const` には、新しい値を代入できません。これは `let` で宣言してください。',
  'workshop.slip.wrong-keyword.break':
    '`{old}` は、ループの中に直接書いたときだけ使えます。関数から抜けるには、`return` を使います。',
  'workshop.slip.wrong-method': '`{old}` では、この処理はできません。`{new}` を使ってください。',
  'workshop.slip.wrong-method.extreme':
    '`Math.max` は大きいほうの数を、`Math.min` は小さいほうの数を返します。ここで必要なのは、もう一方です。',
  'workshop.slip.wrong-method.floor':
    '`{old}` は切り上げることがあるので、まだ進めてはいけないステップまで数えてしまいます。`floor` ならいつも切り捨てます。',
  'workshop.slip.wrong-method.some':
    '`{old}` では、条件に合うパイプが1本でもあるかどうかはわかりません。`some` ならわかります。',
  'workshop.slip.wrong-method.shift':
    '`pop` はリストの最後の要素、つまりいちばん新しいパイプを取り出します。最初の要素を取り出すのは `shift` です。',
  'workshop.slip.wrong-order': '`{old}` と `{new}` の順番が逆です。',
  'workshop.slip.missing-argument':
    'この `{name}` の呼び出しには、値が1つ足りません。`{new}` も必要です。',
  'workshop.slip.wrong-value': 'ここには `{old}` ではなく、{meaning}を表す `{new}` が必要です。',
  'workshop.slip.wrong-value.number': 'ここには `{old}` ではなく、`{new}` が必要です。',
  'workshop.slip.missing-factor':
    '`{old}` は1秒あたりの量ですが、過ぎた時間は `{new}` 秒だけです。`{new}` をかけてください。',
  'workshop.slip.missing-size':
    '`{old}` でわかるのは、片方の端だけです。反対側の端を求めるには、{meaning}を表す `{new}` も使ってください。',
  'workshop.slip.extra-term': '`{old}` は、この計算には必要ありません。消してください。',
  'workshop.slip.extra-test': '条件 `{old}` は、ここには必要ありません。消してください。',
  'workshop.slip.extra-test.if':
    'これらの行は、`{old}` が true でも false でも実行する必要があります。この条件を外してください。',
  'workshop.slip.extra-else':
    '`else` のあとの行は、前の条件が true だと飛ばされますが、そのときも実行する必要があります。',
  'workshop.slip.extra-line': '`{old}` の行は、ここには必要ありません。消してください。',
  'workshop.slip.wrong-place.out':
    '`{old}` が `{new}` の波かっこの中にありますが、正しい場所はその外です。',
  'workshop.slip.wrong-place.in':
    '`{old}` が `{new}` の波かっこの外にありますが、正しい場所はその中です。',
  'workshop.slip.whole-list.sum':
    '`+=` を使うと、リストが文字列になってしまいます。リストに追加するには、`{old}.push` に渡してください。',
  'workshop.slip.whole-object':
    '`{old}` はオブジェクト全体で、数ではありません。`{new}` のように、その中のどの数かを書いてください。',
  'workshop.slip.whole-list':
    '`{old}` はパイプ全部のリストなので、`{name}` はありません。`for (const pipe of game.pipes)` の波かっこの中で、1本ずつ順に使ってください。',
  'workshop.slip.growing-list':
    '`{old}` が同じリストのループの中にあるので、ループが終わりません。新しいパイプは、ループのあとで追加してください。',
  'workshop.slip.wrong-place.lasting':
    '`{old}` は呼び出しのたびに実行されるので、値が残りません。関数の上に移してください。',
  'workshop.meaning.WIDTH': 'キャンバスの幅',
  'workshop.meaning.HEIGHT': 'キャンバスの高さ',
  'workshop.meaning.BIRD_X': '鳥の左端',
  'workshop.meaning.BIRD_SIZE': '鳥の大きさ',
  'workshop.meaning.PIPE_WIDTH': 'パイプの幅',
  'workshop.meaning.GAP_TOP': 'すき間の上端',
  'workshop.meaning.GAP_BOTTOM': 'すき間の下端',
  'workshop.meaning.GRAVITY': '重力の強さ',
  'workshop.meaning.FLAP_VELOCITY': 'はばたきの速度',
  'workshop.meaning.PIPE_SPEED': 'パイプの速さ',
  'workshop.meaning.SPAWN_TICKS': '次のパイプが出るまでのティック数',
  'workshop.meaning.STEP': '1ステップの長さ',
  'workshop.meaning.dt': '過ぎた時間',
  'workshop.meaning.seconds': '前のフレームからの時間',
  'workshop.meaning.game': 'ゲーム全体',
  'workshop.meaning.pipe': '1本のパイプ',
  'workshop.meaning.game.bird': '鳥',
  'workshop.meaning.game.pipes': 'パイプのリスト',
  'workshop.meaning.game.tick': 'ティックの数',
  'workshop.meaning.game.score': 'ゲームの得点',
  'workshop.meaning.game.lost': '負けたかどうか',
  'workshop.meaning.game.owed': 'たまっている時間',
  'workshop.meaning.game.bird.y': '鳥の上端',
  'workshop.meaning.bird.y': '鳥の上端',
  'workshop.meaning.bird.velocity': '鳥の速度',
  'workshop.meaning.pipe.x': 'パイプの左端',
  'workshop.meaning.pipe.gapTop': 'パイプのすき間の上端',
  'workshop.meaning.pipe.gapBottom': 'パイプのすき間の下端',
  'workshop.meaning.pipe.passed': 'このパイプの通過フラグ',
  'workshop.meaning.event.code': 'キーの名前',
  'workshop.meaning.event.repeat': 'キーが押しっぱなしかどうか',
} satisfies WorkshopPack);
