- role: hearsay
  kind: {en: letter, es: carta}
  date: 1534-06-12
  days: 30
  register: goods
  contradicts: 3
  title: {en: "A grocer passes on what he has heard of the island trade", es: "Un especiero transmite lo que ha oído del comercio de las islas"}
  summary:
    en: A grocer's second-hand story of the duty that Ranggi levied on spice.
    es: Lo que cuenta de segunda mano un especiero sobre el derecho que Ranggi cobró por la especia.
  facts:
    - en: Datu Ranggi levied a duty of 25 sacks in every hundred on the spice that left Tamarán.
      es: Datu Ranggi cobró un derecho de 25 sacos por ciento sobre la especia que salía de Tamarán.
  text:
    en: |
      To my partner, at the shop. I have been in San Telmo since the middle of May and have not yet bought an ounce, for the great houses have their arms round the whole cargo and a retailer cannot get near enough to sneeze. But I have not wasted your money. A bed in San Telmo costs 14 maravedís a night and half of it is a stranger's. I have been gathering intelligence, which in our line is as good as stock, and I now understand the spice islands as well as if I had been there, and probably better, since those who were there were ill most of the time and had no leisure to take a broad view.

      I have not spoken to any of the seamen themselves. They are surrounded by relations, and when you do get at one he only looks at you. My source is much superior. He is the landlord of my inn, whose sister nursed one of the gunners for the first week, when he was light-headed and talked freely. She told her husband, who is a little deaf, and he told the landlord, who has been good enough to go over it with me every evening at no charge beyond what we drink, and who remembers more each time.

      It seems that the king of the clove island is a monster of greed. He weighs four hundred pounds and is carried about in a sling, and has a brass duck that tells him when anyone is lying. The sweepings of the Esperanza were sold on 2 June to a pastry cook. Nothing can be taken off his beach until he has had his bite, and I wrote the amount on my cuff as soon as I heard it. {fact1} So you may tell our customers that this is the reason for the price. In the meantime I have attended the viewing of the goods that came back unsold, where seamen were hired to open the lots, and made this note.

      {register}

      You see what rubbish it is, and it has been round the world. I had some thought of bidding for the caps and selling them as curiosities. But consider what it proves: if the islanders would not take these things, they must be far richer than is given out, and the landlord confirms it. He says that they pave their yards with nutmegs, and that cinnamon is used for scaffolding. The poor there, he says, are those who have nothing to eat but spice, and they come down to the vessels and weep for an onion.

      I have also learnt how the articles are produced, on which we have been misinforming the public for years. The clove, the nutmeg and the pepper all grow on one tree, at different heights. It is guarded by serpents, which have to be driven off with fire, and that is why pepper is black and wrinkled. Mace is the nest of a bird that has no feet. I put this to a person in the factor's office, and he shut his eyes and said that I might believe whatever I liked, which from an official is as good as an admission.

      The same person tried to persuade me that the king's toll was quite moderate, and offered to show me a treaty. I was not born yesterday. The grocer has been offered spice from Ranggi's own garden at 330 maravedís, by a man in a doorway. Naturally there is a treaty, with a small figure in it, for showing to people like me. The landlord says that the real one was never written down but was tattooed on the interpreter, and that this is why he is never seen with his shirt off. I have watched the man in the street on two very hot days, and it is perfectly true that he kept it on.

      As to our own course, I advise that we hold the old stock and do not lower it by a farthing. People will expect cloves to be cheap now, and must be told about the king. You might have the boy paint him on a board, with the duck, to stand on the counter. If anyone remarks that ours were bought three years ago from the usual Venetian, say that they are all the same tree. And move the jar from the window, as I noticed before I left that the top ones were going white.

      I shall stay another week, since the landlord thinks that his sister may be about to recollect something concerning ginger. Please send a further twelve ducats by the carrier; living is dear here and my informant has a delicate throat, which needs to be kept moist. My respects to your wife. Do not let what I have told you go beyond the shop, except as a favour to good customers, and then one at a time and in a low voice, which I have always found makes a thing travel faster.
    es: |
      A mi socio, en la tienda. Una cama en San Telmo cuesta 14 maravedís por noche y la mitad es de un extraño. Estoy en San Telmo desde mediados de mayo y aún no he comprado una onza, porque las casas grandes tienen abrazada toda la carga y un tendero no puede arrimarse ni para estornudar. Pero no he malgastado tu dinero. He estado reuniendo noticias, que en nuestro ramo valen tanto como el género, y entiendo ya las islas de las especias como si hubiera estado, y probablemente mejor, pues los que estuvieron pasaron malos casi todo el tiempo y no tuvieron sosiego para ver el conjunto.

      No he hablado con ninguno de los marineros. Están cercados de parientes, y cuando logras llegar a uno no hace más que mirarte. Mi fuente es muy superior. Es el dueño de mi posada, cuya hermana cuidó a un lombardero la primera semana, cuando deliraba y hablaba sin reserva. Ella se lo contó a su marido, que es algo sordo, y este al posadero, que ha tenido la bondad de repasarlo conmigo cada noche sin más cargo que lo que bebemos, y que cada vez se acuerda de más.

      Parece que el rey de la isla del clavo es un monstruo de codicia. Las barreduras de la Esperanza se vendieron el 2 de junio a un pastelero. Pesa cuatrocientas libras, lo llevan en una eslinga y tiene un pato de latón que le avisa cuando alguien miente. Nada sale de su playa sin que él dé su bocado, y me apunté la cantidad en el puño en cuanto la oí. {fact1} Ya puedes decir a los parroquianos que de ahí viene el precio. Entretanto he asistido a la muestra de los géneros que volvieron sin vender, donde habían ajustado a unos marineros para abrir los bultos, y tomé esta nota.

      {register}

      Ya ves qué morralla, y ha dado la vuelta al mundo. Estuve por pujar por los bonetes y venderlos como curiosidad. Pero repara en lo que prueba: si los isleños no quisieron estas cosas, han de ser mucho más ricos de lo que se dice, y el posadero lo confirma. Dice que empiedran los corrales con nuez moscada y que la canela se usa para andamios. Los pobres de allá, según él, son los que no tienen que comer más que especias, y bajan a las naos a llorar por una cebolla.

      He aprendido también cómo se crían los artículos, sobre lo cual llevamos años informando mal al público. El clavo, la nuez y la pimienta nacen de un mismo árbol, a distintas alturas. Lo guardan serpientes, que hay que ahuyentar con fuego, y por eso la pimienta es negra y arrugada. La macis es el nido de un pájaro sin patas. Se lo expuse a uno de la oficina del factor, y cerró los ojos y dijo que podía creer lo que me diese la gana, lo cual en un oficial vale por confesión.

      El mismo sujeto quiso persuadirme de que el portazgo del rey era muy moderado, y se ofreció a enseñarme un tratado. No nací ayer. Al especiero le ha ofrecido especia del propio huerto de Ranggi a 330 maravedís un hombre en un portal. Claro que hay un tratado, con una cifra pequeña, para enseñárselo a gente como yo. Dice el posadero que el verdadero nunca se escribió, sino que se lo tatuaron al intérprete, y que por eso jamás se le ve sin camisa. He observado al hombre por la calle en dos días de mucho calor, y es rigurosamente cierto que no se la quitó.

      En cuanto a lo nuestro, aconsejo aguantar las existencias y no bajarlas una blanca. La gente esperará ahora el clavo barato, y hay que contarle lo del rey. Podrías mandar al mozo que lo pinte en una tabla, con el pato, para ponerlo en el mostrador. Si alguien observa que el nuestro se compró hace tres años al veneciano de siempre, di que todo es el mismo árbol. Y quita el tarro de la ventana, que antes de salir noté que los de arriba se estaban poniendo blancos.

      Me quedaré otra semana, porque el posadero cree que su hermana está a punto de recordar algo tocante al jengibre. Mándame otros doce ducados con el arriero; aquí la vida es cara y mi informante tiene la garganta delicada y necesita conservarla húmeda. Mis respetos a tu mujer. Que lo que te cuento no salga de la tienda, salvo como favor a los buenos parroquianos, y entonces de uno en uno y en voz baja, que tengo comprobado que así corre más.
- role: hearsay
  kind: {en: narrative, es: relación}
  date: 1533-05-06
  days: 45
  register: ventures
  contradicts: 5
  title: {en: "Talk among convalescents of the trade at Sulaya", es: "Pláticas de convalecientes sobre el comercio en Sulaya"}
  summary:
    en: A man who stayed in his cot repeats what he was told of the nutmeg that Ocaña loaded.
    es: Un hombre que no salió de su catre repite lo que le contaron de la nuez moscada que cargó Ocaña.
  facts:
    - en: Beltrán de Ocaña loaded 240 quintals of nutmeg at Sulaya.
      es: Beltrán de Ocaña cargó 240 quintales de nuez moscada en Sulaya.
  text:
    en: |
      I promised my uncle the canon that I would write him a full relation of the Indies, and he paid for my outfit on that understanding. It is unlucky that I was carried ashore on the day we arrived and have been lying ever since in a shed, with a sore on my shin, facing the wall. But I do not see that this need stand in my way. Most of the ancient geographers never left home, and I have at least a gap between two bamboos through which I can see a piece of the beach about the size of a tablecloth, and people's legs.

      I come now to the island of Sulaya, to which Captain Ocaña went in March and from which he has just returned. The sick house at Tamarán has 22 cots and one subject of conversation. I have my account from the man in the next cot, who did not go either, but who is visited by a friend, a cook's helper in the Garza, who was lying quite near the Trinidad Menor when she came in and had some conversation with a person in her bows. The man in the next cot was told that Ocaña gave 2,000 maravedís for a bird with no feet. The friend whispers, on account of the surgeon, and I get it over my neighbour's shoulder afterwards, when his fever allows.

      Sulaya, then, is perfectly round, and is governed by a tree. The inhabitants live to a hundred and forty and eat iron. Nutmegs lie so thick on the ground that it is impossible to stand upright, and the captain had only to moor at the bottom of a slope and open his hatches. I am able to give the exact quantity. {fact1} Everyone is growing rich but me. The orderly, who keeps a list for a wager of what the men have been getting here on their own account, lets me copy it to pass the time.

      {register}

      I am told that the official figure for the nutmeg is a great deal smaller. My neighbour explains this. The rest is under a false floor, and is to be divided among the officers at a certain rock on the way home. He says that one has only to look at how low the vessel sits in the water; and though the surgeon, who overheard, said that she sits low because she leaks, and that we had better both go to sleep, it is noticeable that the surgeon is an officer. I have asked to be turned round so that I can judge for myself.

      Beyond Sulaya, according to the same authority, there is an island where the people have ears so large that they lie on one and cover themselves with the other, and another inhabited only by women, who are got with child by the wind. The cook's helper has not been to these but has seen a man who was pointing towards them. I include them because my uncle will expect it. He has a book with all these nations in it, with pictures, and would think that I had not been attending if I came back without any.

      Of Tamarán itself I can speak from observation. The natives are brown as far as the knee. They walk with the toes spread, and the better sort have someone walking behind them. About the third hour there passes a pair of very thin ankles with a brass ring, which stop, and a hand comes down and puts a piece of fruit through my gap; this has happened every day since February, and I have never seen the rest of the person or been asked for anything in return. I have not found a chapter to put it in.

      It is said in the shed that the price of nutmeg at home will be so brought down by this cargo that it will be given to horses. It is also said that it will go up, because the King will have the whole burnt to keep it scarce. A man by the door, who has since died, had heard that there is no such thing as nutmeg, and that they are turned on a lathe. A gunner of the Trinidad Menor has told the story 4 times, each time larger. I give all three opinions, as Pliny does, and leave the reader to choose, though I incline to the second as having been told to me most often.

      I had almost omitted the climate. It is hot on my left side, which is towards the wall, and damp underneath. I understand that it is much the same throughout the archipelago.

      The surgeon says that I may try a crutch next week. I am somewhat afraid of it, for I have got the country very clear in my mind and it would be a pity to have to make alterations. I shall go first to the gap, from the outside, at the third hour. Here ends the ninth chapter. The tenth will treat of the religion, laws and marriage customs of the archipelago, as soon as my neighbour's friend has been again, unless he is put on the pumps, in which case it will treat of volcanoes.
    es: |
      Prometí a mi tío el canónigo escribirle una relación cumplida de las Indias, y con esa condición me pagó el ajuar. Es desgracia que me bajasen a tierra el día que llegamos y que desde entonces esté tendido en un cobertizo, con una llaga en la espinilla y de cara a la pared. Pero no veo que eso deba estorbarme. Los más de los geógrafos antiguos no salieron de su casa, y yo tengo al menos una rendija entre dos bambúes por la que veo un trozo de playa del tamaño de un mantel, y las piernas de la gente.

      Paso ahora a la isla de Sulaya, adonde fue en marzo el capitán Ocaña y de donde acaba de volver. La enfermería de Tamarán tiene 22 catres y un solo tema de conversación. Tengo la noticia del hombre del catre vecino, que tampoco fue, pero a quien visita un amigo, pinche en la Garza, que estaba fondeado bastante cerca de la Trinidad Menor cuando entró y cruzó unas palabras con uno que iba a proa. Al del catre de al lado le contaron que Ocaña dio 2.000 maravedís por un pájaro sin patas. El amigo habla en susurros, por el cirujano, y a mí me llega después por encima del hombro de mi vecino, cuando la calentura se lo permite.

      Sulaya, pues, es perfectamente redonda y la gobierna un árbol. Sus moradores viven ciento cuarenta años y comen hierro. Hay tanta nuez por el suelo que es imposible tenerse en pie, y el capitán no tuvo más que amarrar al fondo de una cuesta y abrir las escotillas. Puedo dar la cantidad exacta. {fact1} Todos se hacen ricos menos yo. El enfermero, que por una apuesta lleva lista de lo que la gente va sacando aquí por su cuenta, me deja copiarla para matar el tiempo.

      {register}

      Me dicen que la cifra oficial de la nuez es mucho menor. Mi vecino lo explica. El resto va bajo un suelo falso, y se lo han de repartir los oficiales en cierto peñón del camino de vuelta. Dice que basta mirar lo hundida que va la nao; y aunque el cirujano, que lo oyó, dijo que va hundida porque hace agua y que más nos valía dormirnos los dos, es de notar que el cirujano es oficial. He pedido que me den la vuelta para poder juzgar por mí mismo.

      Más allá de Sulaya, según la misma autoridad, hay una isla donde tienen las orejas tan grandes que se acuestan sobre una y se tapan con la otra, y otra poblada solo de mujeres, que conciben del viento. El pinche no ha estado en ellas, pero ha visto a un hombre que señalaba hacia allá. Las incluyo porque mi tío lo esperará. Tiene un libro con todas esas naciones, con estampas, y pensaría que no he puesto atención si volviese sin ninguna.

      De Tamarán puedo hablar por observación propia. Los naturales son morenos hasta la rodilla. Andan con los dedos abiertos, y los de calidad llevan a alguien andando detrás. Hacia la hora de tercia pasan unos tobillos muy delgados con una ajorca de latón, y se paran, y baja una mano que mete una fruta por mi rendija; así cada día desde febrero, y nunca he visto el resto de la persona ni me han pedido nada a cambio. No he hallado capítulo en que ponerlo.

      Se dice en el cobertizo que con esta carga bajará tanto la nuez en nuestra tierra que se la echarán a los caballos. Se dice también que subirá, porque el rey la mandará quemar toda para que escasee. Uno de junto a la puerta, que después ha muerto, había oído que la nuez moscada no existe y que las hacen a torno. Un lombardero de la Trinidad Menor lo ha contado 4 veces y cada vez más crecido. Doy las tres opiniones, como Plinio, y dejo escoger al lector, aunque me inclino a la segunda por ser la que más veces me han contado.

      Casi se me olvida el clima. Es caluroso por mi lado izquierdo, que da a la pared, y húmedo por debajo. Tengo entendido que es poco más o menos igual en todo el archipiélago.

      Dice el cirujano que la semana que viene podré probar una muleta. Me da algún miedo, porque tengo el país muy claro en la cabeza y sería lástima tener que hacer enmiendas. Iré lo primero a la rendija, por la parte de fuera, a la hora de tercia. Aquí acaba el capítulo noveno. El décimo tratará de la religión, leyes y casamientos del archipiélago, en cuanto vuelva el amigo de mi vecino, a no ser que lo pongan a las bombas, en cuyo caso tratará de volcanes.
