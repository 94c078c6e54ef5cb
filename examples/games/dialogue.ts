import {
  Button,
  type Director,
  DrawNode,
  escapeRichText,
  Label,
  LayerGradient,
  loadTexture,
  RichText,
  Row,
  revealText,
  Scene,
  Sprite,
} from 'cacao2d';

/** Whatever a player calls themselves, it stays text. */
const PLAYER = `[b]${escapeRichText('Ana [GM]')}[/b]`;
const FOREST = '[link=forest][u][color=#7cd0ff]Dark Forest[/color][/u][/link]';
const PRICE = '[color=#ffc83d][b]3[/b][/color] [icon=ball]';

const SPEECHES: Record<string, string[]> = {
  English: [
    `Welcome, ${PLAYER}! The road north leads through the ${FOREST}, and my lantern costs only ${PRICE}.`,
    `[i]Whatever you do,[/i] [size=40][outline=3 #b3261e]never[/outline][/size] let it go out.`,
  ],
  中文: [
    `欢迎你，${PLAYER}！往北的路要穿过${FOREST}，那里一年到头不见阳光。我的灯笼只卖${PRICE}。`,
    `无论如何，[size=40][outline=3 #b3261e]千万[/outline][/size]别让它熄灭。`,
  ],
  日本語: [
    `ようこそ、${PLAYER}さん！北への道は${FOREST}を通ります。このランタンは、たったの${PRICE}ですよ。`,
    `何があっても、[size=40][outline=3 #b3261e]絶対に[/outline][/size]火を消さないで。`,
  ],
  العربية: [
    `أهلاً بك يا ${PLAYER}! يمرّ طريق الشمال عبر ${FOREST}، وثمن فانوسي ${PRICE} فقط.`,
    `مهما حدث، [size=40][outline=3 #b3261e]لا[/outline][/size] تدعه ينطفئ.`,
  ],
  ไทย: [
    `ยินดีต้อนรับ ${PLAYER}! เส้นทางไปทางเหนือต้องผ่าน ${FOREST} และตะเกียงของฉันราคาเพียง ${PRICE} เท่านั้น`,
    `ไม่ว่าจะเกิดอะไรขึ้น [size=40][outline=3 #b3261e]อย่า[/outline][/size]ปล่อยให้มันดับ`,
  ],
};
const CHARACTERS_A_SECOND = 30;
const BOX = { x: 60, y: 130, width: 840, height: 200 };

export default async function dialogue(director: Director): Promise<void> {
  const ball = await loadTexture(director, 'ball.png', { filter: 'mipmap' });
  const scene = new Scene();
  scene.addChild(
    new LayerGradient({ startColor: 0x1b2a4a, endColor: 0x3d2b4f }),
  );
  scene.addChild(new Sprite({ texture: ball, x: 190, y: 440, scale: 0.6 }));
  const sign = scene.addChild(
    new Label({
      name: 'sign',
      text: 'THE LANTERN SELLER',
      x: 590,
      y: 440,
      maxWidth: 560,
      overflow: 'shrink',
      fontSize: 44,
      fontWeight: 'bold',
      letterSpacing: 4,
      textColor: 0xffc83d,
      shadow: { blur: 10, opacity: 0.7 },
    }),
  );
  const box = scene
    .addChild(new DrawNode({ name: 'box' }))
    .drawRect(BOX, { fill: 0x10162a, stroke: 0xffc83d, radius: 18 });
  const speech = scene.addChild(
    new RichText({
      name: 'speech',
      x: 480,
      y: 230,
      width: BOX.width - 64,
      height: BOX.height - 48,
      overflow: 'shrink',
      fontSize: 30,
      lineHeight: 48,
      icons: { ball },
      onLink: () => {
        sign.text = 'NOBODY HAS COME BACK FROM THERE';
      },
    }),
  );

  let [language, page] = ['English', 0];
  function say(): void {
    const pages = SPEECHES[language];
    speech.text = pages[page % pages.length];
    speech.reveal = 0;
    speech.stopAllActions();
    speech.runAction(revealText(speech.plainText.length / CHARACTERS_A_SECOND));
  }
  function goOn(): void {
    speech.stopAllActions();
    if (speech.reveal < Infinity) {
      speech.reveal = Infinity;
      return;
    }
    page++;
    say();
  }
  box.on('tap', goOn);

  const children = Object.keys(SPEECHES).map((text) => {
    const onPress = (): void => {
      [language, page] = [text, 0];
      say();
    };
    return new Button({
      name: text,
      text,
      onPress,
      width: 132,
      overflow: 'shrink',
    });
  });
  children.push(new Button({ name: 'next', text: 'Next', onPress: goOn }));
  scene.addChild(new Row({ children, gap: 10, x: 480, y: 66 }));
  director.runScene(scene);
  say();
}
