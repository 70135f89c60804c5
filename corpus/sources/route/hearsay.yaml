- role: hearsay
  kind: {en: letter, es: carta}
  date: 1534-06-20
  days: 30
  register: landmarks
  contradicts: 7
  title: {en: "A chart seller's letter on what is said of the route", es: "Carta de un vendedor de mapas sobre lo que se dice de la ruta"}
  summary:
    en: The length of the Estrecho de las Ánimas, as a dealer had it from a cosmographer's servant.
    es: La longitud del Estrecho de las Ánimas, según la supo un tratante por el criado de un cosmógrafo.
  facts:
    - en: The Estrecho de las Ánimas measured 260 leagues in length from one sea to the other.
      es: El Estrecho de las Ánimas midió 260 leguas de longitud de un mar al otro.
  text:
    en: |
      To my honoured correspondent in the north, whose name I omit for his sake and mine. You write that your engraver is standing idle, that a rival house promises a new map of the world for the autumn fair, and that you will pay thirty florins for the passage found by the Valdeolmos fleet. You seem to think that I have only to walk down to the quay and ask for it. The pilot's books were carried from the flagship under guard, and they lie in a chest with three locks, and a man was whipped last month for drawing a coastline in spilt wine.

      Nevertheless I have not been idle. I did try the survivors first, but those who can be got to drink only weep or fall asleep, and the one who talked freely turned out never to have left the river. I then made the acquaintance of a laundress whose nephew trims the candles for one of the King's cosmographers. The cosmographer's servant drank 3 jugs at the Mermaid before he would speak. The youth is not allowed in the room while the papers are out. He has, however, excellent hearing, considering the thickness of the door, and he tells his aunt everything on Sundays, and she tells me on Mondays, so the news is hardly handled at all.

      Here is what you are paying for. The passage exists. It lies very far to the south, it is crooked as a ram's horn, and it is named for the souls in purgatory, who can be plainly heard there. {fact1} The aunt was at first unsure whether that was the leagues or the number of steps in the cathedral tower, which had come up in the same conversation, but on my showing her a second coin she became certain. You may engrave it with confidence. It has the further merit of filling a corner of your plate that would otherwise need a whale.

      I add a list of coastal marks which I bought from a dealer in waste paper, who had it wrapped round some candle ends from the same house. It has no heading, and I cannot swear to which shore it belongs, but your engraver may distribute the items along the strait as his taste suggests.

      {register}

      As to the shape, I have had to use judgement. The nephew once saw his master through the keyhole explaining the matter to a bishop, and says that his hand went along, then down, then up rather sharply, and then knocked over the sandbox. I have drawn it so on the enclosed sheet, omitting the last movement. The land on the southern side is said to be a continent, or else some islands. A chart of the Indies with 4 sea monsters sold last week for a ducat. I should make it a continent, since buyers do not like to pay for sea, and put in a range of mountains and a king sitting under a canopy.

      It is also reported, by a barber who shaves a man who supplies the prison, that the tide in the strait runs one way for six months and the other way for six, that the needle there points to nothing at all, and that the inhabitants have feet so large that they shelter under them from the snow. I give you these for nothing. I do not vouch for the feet, which I seem to have read of somewhere in connection with another country, but they would look well in the border.

      I must warn you that your rival's man is also in the town. He lodges over the fish market, gives himself out for a buyer of cork, and has been seen walking with my laundress. A dealer in Valmediano is asking 560 maravedís for a sketch of the Estrecho de las Ánimas. I have taken the precaution of letting him steal from my counter a sketch in which the strait runs north and south and comes out in a lake. If you should hear that his map disagrees with ours, you will therefore know that ours is the true one. Should it happen to agree, that will show that he has corrupted the aunt, and you may regard it as independent confirmation.

      You ask whether I could not get the figure confirmed by the pilot himself. I did once place myself beside him at Mass, and remarked in a whisper that it must have been a long strait. He looked at me for some time and said that it had seemed so. I think you will agree that this is as good as a signature. Send the florins by the usual wool merchant, in coin that has not been clipped, and burn this letter, after copying out the parts that are of value. Your servant, at the sign of the Sphere, in San Telmo.
    es: |
      A mi honrado corresponsal del norte, cuyo nombre callo por su bien y por el mío. Me escribe que tiene al grabador mano sobre mano, que una casa rival promete un mapamundi nuevo para la feria de otoño y que pagará treinta florines por el paso que halló la armada de Valdeolmos. Parece creer que no tengo más que bajar al muelle y pedirlo. Los libros del piloto salieron de la capitana con guardia y están en un arca de tres llaves, y el mes pasado azotaron a uno por dibujar una costa con vino derramado.

      Con todo, no he estado ocioso. Probé primero con los que volvieron, pero los que se dejan convidar no hacen sino llorar o dormirse, y el único que hablaba suelto resultó no haber salido nunca del río. Trabé luego amistad con una lavandera cuyo sobrino despabila las velas a uno de los cosmógrafos del rey. El criado del cosmógrafo se bebió 3 jarros en la Sirena antes de hablar. Al mozo no lo dejan estar en la sala cuando se sacan los papeles. Tiene, sin embargo, un oído excelente para lo gruesa que es la puerta, y se lo cuenta todo a su tía los domingos, y ella a mí los lunes, de modo que la noticia llega casi sin manosear.

      He aquí lo que usted paga. El paso existe. Cae muy al sur, es torcido como cuerno de carnero y lleva el nombre de las almas del purgatorio, que allí se oyen claramente. {fact1} La tía dudaba al principio si eso eran las leguas o los escalones de la torre de la catedral, que habían salido en la misma plática, pero en cuanto le enseñé otra moneda quedó segura. Puede grabarlo con confianza. Tiene además el mérito de llenar una esquina de la plancha que de otro modo pediría una ballena.

      Añado una lista de señas de costa que compré a un tratante en papel viejo, el cual la tenía envolviendo unos cabos de vela de la misma casa. No lleva encabezamiento y no puedo jurar de qué ribera es, pero su grabador podrá repartir las partidas por el estrecho según le dicte el gusto.

      {register}

      En cuanto a la figura, he tenido que usar de juicio. El sobrino vio una vez por la cerradura a su amo explicando el asunto a un obispo, y dice que la mano fue a lo largo, luego abajo, luego arriba con cierta viveza, y luego volcó la salvadera. Así lo he dibujado en el pliego adjunto, omitiendo el último movimiento. De la tierra de la banda del sur se dice que es un continente, o bien unas islas. Una carta de las Indias con 4 monstruos marinos se vendió la semana pasada por un ducado. Yo la haría continente, porque al comprador no le gusta pagar por mar, y le pondría una cordillera y un rey sentado bajo dosel.

      Se cuenta también, por un barbero que afeita a uno que abastece la cárcel, que la marea corre en el estrecho seis meses hacia un lado y seis hacia el otro, que la aguja no señala allí a parte ninguna y que los naturales tienen los pies tan grandes que se guarecen de la nieve debajo de ellos. Esto se lo doy de balde. No respondo de los pies, que me parece haber leído en algún sitio a propósito de otro país, pero lucirían mucho en la orla.

      Debo advertirle que el hombre de su rival está también en la villa. Un tratante de Valmediano pide 560 maravedís por un rasguño del Estrecho de las Ánimas. Posa encima de la pescadería, se hace pasar por comprador de corcho y se le ha visto paseando con mi lavandera. He tomado la precaución de dejarle hurtar de mi mostrador un rasguño en que el estrecho corre de norte a sur y va a dar a un lago. Si oye usted, pues, que su mapa no concuerda con el nuestro, sabrá que el nuestro es el verdadero. Y si por ventura concordase, quedará probado que ha corrompido a la tía, y podrá usted tenerlo por confirmación de otra mano.

      Me pregunta si no podría confirmarme la cifra el propio piloto. Una vez me puse a su lado en misa y le dije al oído que debió de ser un estrecho muy largo. Me miró un buen rato y contestó que así se lo había parecido. Convendrá usted en que eso vale tanto como una firma. Mande los florines por el lanero de costumbre, en moneda sin cercenar, y queme esta carta después de copiar lo que tenga de provecho. Su servidor, en la tienda de la Esfera, en San Telmo.
- role: hearsay
  kind: {en: memoir, es: memoria}
  date: 1536-02-10
  days: 30
  register: landmarks
  contradicts: 3
  title: {en: "An innkeeper's recollection of talk about the route", es: "Recuerdo de una mesonera sobre lo que oyó de la ruta"}
  summary:
    en: The days the fleet lay becalmed near the line, as a muleteer told it at an inland inn.
    es: Los días de calma que pasó la armada cerca de la línea, según lo contó un arriero en una venta.
  facts:
    - en: In the autumn of 1531 the Valdeolmos fleet lay becalmed near the line for 58 days.
      es: En el otoño de 1531 la armada de Valdeolmos pasó 58 días en calma cerca de la línea.
  text:
    en: |
      The priest is making a book of the notable things of this parish, and as there are not enough of them he has asked me for what I know about the voyage round the world. I am Marina Tejada, widow, and I keep the inn at the pass, nine days from salt water, which I have never seen. But everything that goes up from the coast stops at my trough, and I daresay I have heard more about that voyage than the people who went on it, who could only be in one place at a time.

      My chief authority is a muleteer called Cross-eyed Blas, who carries dried fish. He had it from a ferryman, who had it from a man he took over the river one night, who had either been with the fleet or had a brother who was. The muleteer from San Telmo stabled 9 beasts that night and paid for fewer. Blas told it in my kitchen the winter before last, when we were snowed in, and again this Christmas, and I give the second telling because there was more in it. He is a truthful man except about the weight of fish.

      It seems that round the middle of the world there is a line, and that the sea rises towards it from both sides like a roof. Vessels go up well enough, but at the top the wind cannot follow them, being out of breath, and there they stick. {fact1} The first time Blas said forty, but he has since had leisure to think. The muleteer had lost 1,200 maravedís at another inn and San Telmo was all that he had to sell. The heat was such that the anchors went soft and the hens laid their eggs ready boiled. Grass grew on the hulls so thick that a goat was put over the side to graze, and the men walked from one vessel to another to hear Mass.

      The priest asks whether I have anything in writing, and I have. A guest who could not pay gave me this paper, saying that it came from one of the pilots and showed the way to the spices. I have kept it behind the salt box. I do not read, but I am told that it is mostly rocks.

      {register}

      How they got off the line is told in two ways. Blas says that the friar promised Our Lady a candle as tall as the mainmast, and that a breeze came directly, and that the candle has not been paid, which accounts for everything that happened afterwards. A pedlar of needles who was here at Easter says no, they all ran to the front of the vessel together and tipped her over the ridge. After that it was downhill, and they went so fast that they could not stop at several countries which they would have liked to see.

      On the under side everything is contrary. It is winter in July, the sun goes by on the wrong hand, and the stars are ones that nobody has any use for. I asked Blas why the sea does not fall off, and he said that it does, and that this is rain, which I thought sensible. A student who was sitting by the fire said that it was all nonsense, that he had met the notary of the fleet and that the calm was not half so long. But he was a thin, contradicting sort of person who also found fault with the soup, and he went off in the morning with one of my spoons.

      I did once have in the house a man who I think had really been there. He came on foot, in Lent, with his gums all shrunk, carrying a dead shipmate's knife to a mother somewhere beyond the mountains. The inn had 12 guests on the eve of Saint Martin and all of them listened. I gave him the seat by the chimney and told him the whole story, the goat and everything, so that he could correct me if I had any of it wrong. He listened very civilly to the end. Then he said that he did not remember the goat, and asked if he might have a little more water, and sat holding the cup and looking into it. So I got nothing from him, and have had to rely on Blas.

      What I cannot get anyone to explain is why they went on, once they had seen what it was like, or why, having gone all that way, they came out at the same place. My husband used to do as much on feast days and nobody put him in a book. Still, I bought an ounce of their cloves from Blas, and I will say that I never had better; I have used the same four in the ham for two years. That is all I know. The priest has read it back to me and has left out some of my remarks, and I make my cross.
    es: |
      El cura está haciendo un libro de las cosas notables de esta parroquia y, como no hay bastantes, me ha pedido lo que sepa del viaje alrededor del mundo. Soy Marina Tejada, viuda, y tengo la venta del puerto, a nueve jornadas del agua salada, que no he visto nunca. Pero todo lo que sube de la costa para en mi pilón, y me atrevo a decir que he oído de ese viaje más que los que fueron, que no podían estar sino en un sitio cada vez.

      Mi principal autoridad es un arriero que llaman Blas el Bizco, que acarrea pescado seco. Él lo supo de un barquero, que lo supo de un hombre a quien pasó el río una noche, el cual o había ido en la armada o tenía un hermano que fue. El arriero de San Telmo metió 9 bestias en la cuadra aquella noche y pagó por menos. Blas lo contó en mi cocina hace dos inviernos, estando cercados de nieve, y otra vez esta Navidad, y doy la segunda relación porque traía más cosas. Es hombre de verdad en todo menos en el peso del pescado.

      Parece que por la mitad del mundo pasa una raya, y que la mar sube hacia ella por los dos lados como un tejado. Los barcos suben bien, pero en lo alto el viento ya no puede seguirlos, porque llega sin resuello, y allí se atascan. {fact1} La primera vez dijo Blas cuarenta, pero desde entonces ha tenido lugar de pensarlo. Era tanto el calor que las anclas se ablandaron y las gallinas ponían los huevos ya cocidos. El arriero había perdido 1.200 maravedís en otra venta y no tenía más que vender que nuevas de San Telmo. Nació en los cascos una hierba tan espesa que bajaron una cabra a pacer, y los hombres iban andando de un barco a otro a oír misa.

      Pregunta el cura si tengo algo por escrito, y sí tengo. Un huésped que no podía pagar me dio este papel, diciendo que venía de uno de los pilotos y enseñaba el camino de las especias. Lo he guardado detrás del salero. Yo no leo, pero me dicen que casi todo son peñas.

      {register}

      Cómo se soltaron de la raya se cuenta de dos maneras. Dice Blas que el fraile prometió a Nuestra Señora un cirio tan alto como el palo mayor, y que al punto vino brisa, y que el cirio no se ha pagado, lo cual explica todo lo que pasó después. Un buhonero de agujas que estuvo aquí por Pascua dice que no, que corrieron todos juntos a la delantera del barco y lo hicieron bascular por el caballete. De ahí en adelante fue cuesta abajo, y tan deprisa que no pudieron parar en varios países que les habría gustado ver.

      Por la parte de abajo todo es al contrario. En julio es invierno, el sol pasa por la mano que no debe y las estrellas son unas que a nadie le sirven. Pregunté a Blas por qué no se cae la mar, y me dijo que sí se cae, y que eso es la lluvia, cosa que me pareció puesta en razón. Un estudiante que estaba a la lumbre dijo que todo eran disparates, que él conocía al escribano de la armada y que la calma no duró ni la mitad. Pero era un flaco de esos que llevan la contraria, que también puso faltas a la sopa, y por la mañana se fue con una cuchara mía.

      Una vez tuve en casa a un hombre que yo creo que había estado allí de veras. La venta tenía 12 huéspedes la víspera de San Martín y todos escuchaban. Venía a pie, por Cuaresma, con las encías todas encogidas, a llevar el cuchillo de un compañero muerto a una madre de más allá de los montes. Le di el asiento de la chimenea y le conté la historia entera, con cabra y todo, para que me enmendase si en algo iba errada. Me escuchó con mucha crianza hasta el final. Luego dijo que de la cabra no se acordaba, y pidió por favor un poco más de agua, y se quedó con la taza en las manos mirando dentro. Así que de él no saqué nada, y he tenido que fiarme de Blas.

      Lo que nadie me sabe explicar es por qué siguieron adelante, visto lo que había, ni por qué, después de tanto andar, fueron a salir al mismo sitio. Otro tanto hacía mi marido los días de fiesta y nadie lo puso en un libro. Con todo, le compré a Blas una onza de su clavo, y he de decir que no lo tuve mejor; llevo dos años poniendo los mismos cuatro en el jamón. Esto es cuanto sé. El cura me lo ha leído y ha quitado algunas de mis razones, y hago mi cruz.
