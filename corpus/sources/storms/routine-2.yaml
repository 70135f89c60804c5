- role: routine
  kind: {en: memorandum, es: memoria}
  date: 1533-04-30
  days: 38
  register: weather
  title: {en: "Memorandum of Simón Malaq on the winds of the islands", es: "Memoria de Simón Malaq sobre los vientos de las islas"}
  summary:
    en: What an old steersman of Sulaya told the interpreter about the turning of the seasons.
    es: Lo que un viejo timonel de Sulaya contó al intérprete sobre la mudanza de las estaciones.
  text:
    en: |
      The commander asked me to find out from the people here when it is safe to leave, and to bring him the answer in a few words. I have been five weeks about it. The difficulty is not that they do not know, but that they know too much, and that I must carry it from their language into mine and from mine into his, like water in a basket. I was sent from one person to another until I came to a steersman of Sulaya called Pak Uda, who is blind, and who is taken on all their long voyages and laid in the bottom of the boat, where he feels the swells with his back.

      He says that there are two winds, who are the wives of one husband and cannot be in the house together. Each has him for half the year. While either is settled there she is steady and does her work, and a child may sail anywhere, so long as he wishes to go where she is going. The danger is in the weeks when one is leaving and the other is at the door, for then they meet on the ladder and things are thrown. We are in those weeks now. He was surprised to hear that in our country the wind may blow from any side on any day, and asked how we ever came to have a king.

      They do not name the winds by the points, as our pilots do, but by what they bring. There is the wind of flying ants, the wind that ripens the mango, and the wind in which it is useless to thatch. There is a short black squall that comes at night from the mountain, called the brother-in-law, because it arrives without being asked and goes through everything in the house. Of the great turning wind he would not say the name at all. He calls it the guest, and when I spoke of the one that we had in March he moved his hand as if to lower my voice.

      For signs he relies on the taste of the air, on a certain crab that stops its hole with sand, and on the noise of the reef, which he says is heard from a different part of the village before a change. Others tell him the colours of the sky and he tells them what they have seen. He holds that lightning which stands upright is harmless and that which lies down is not. I asked how long it takes to learn all this, and he said that it is very quick once one has lost one's eyes, and that before that he had wasted thirty years in looking about.

      In order to try him, the commander had me go every evening and ask what the next day would be, and then had the pilot's boy write down what it was. Below is the boy's part, in the boy's words. I have not put the old man's beside it, because it would be the same thing twice, except on three days; and on those he maintains that he was right and that the weather was in error.

      {register}

      His advice for our voyage is this. We should not stir until the east wind has been in the house a full month and has unpacked, which will be about the end of June. She will then carry us a long way, farther than he has been, across a sea where there is nothing to fear but thirst. He has heard from Arab pilots that at the far end there is a great corner of land where the two wives are both unknown and a third lives by herself, who is mad. He advises us not to be there late in the year, nor early, and could not learn that there was any good time between.

      He also asked to be taken aboard the flagship, and went over her with his hands, and lay for a while on the floor of the hold. He said that she is very strong and that this is a pity. Their own boats are sewn and lashed so that they give, and when the guest comes they sink them in shallow water and sit in the woods. Ours, he says, is built like a man who means to win an argument. I asked whether I should translate this to the carpenter, and he said no, since the man had evidently taken trouble and it was too late now.

      I have paid him with a knife, a length of red cloth, which he asked to have described, and a small bell. He wished to give the commander something in return, and has sent a cord with knots in it, one for each day from the rising of a certain star, with a shell tied in at the place where we should sail. I have explained it to the commander, who has hung it beside the astrolabe. The few words that I was asked for are therefore these: not yet, then quickly, and be careful at the corner.
    es: |
      Me encargó el comandante averiguar de esta gente cuándo se puede partir sin peligro, y traerle la respuesta en pocas palabras. Llevo en ello cinco semanas. La dificultad no es que no lo sepan, sino que saben demasiado, y que he de pasarlo de su lengua a la mía y de la mía a la de él, como agua en un cesto. Me fueron enviando de uno en otro hasta dar con un timonel de Sulaya llamado Pak Uda, que es ciego, y a quien llevan en todos los viajes largos tendido en el fondo de la barca, donde siente las mares con la espalda.

      Dice que hay dos brisas, que son mujeres de un mismo marido y no pueden estar juntas en la casa. Cada una lo tiene medio año. Mientras cualquiera de ellas está de asiento es constante y hace su labor, y un niño puede navegar adonde quiera, con tal que quiera ir adonde ella va. El peligro está en las semanas en que una sale y la otra llega a la puerta, porque se cruzan en la escala y vuelan los cacharros. En esas semanas estamos. Se admiró de que en nuestra tierra el viento sople de cualquier lado cualquier día, y preguntó cómo habíamos llegado a tener rey.

      No nombran los vientos por rumbos, como nuestros pilotos, sino por lo que traen. Hay el de las hormigas con alas, el que madura el mango y aquel en que es inútil techar. Hay una turbonada corta y negra que baja de noche del monte, llamada el cuñado, porque llega sin que la conviden y revuelve toda la casa. Del gran viento que gira no quiso decir el nombre. Lo llama el huésped, y cuando le hablé del que tuvimos en marzo movió la mano como para bajarme la voz.

      Por señales tiene el sabor del aire, cierto cangrejo que tapa su cueva con arena y el ruido del arrecife, que según él se oye desde otra parte de la aldea antes de una mudanza. Otros le dicen los colores del cielo y él les dice lo que han visto. Sostiene que el relámpago que está de pie es inofensivo, y el acostado no. Le pregunté cuánto se tarda en aprender todo esto, y dijo que es muy breve una vez perdidos los ojos, y que antes había malgastado treinta años en mirar.

      Por probarlo, el comandante me hizo ir cada tarde a preguntarle cómo sería el día siguiente, y al paje del piloto escribir después cómo fue. Abajo va la parte del paje, con sus palabras. No he puesto al lado la del viejo, porque sería lo mismo dos veces, salvo en tres días; y en esos mantiene que él tenía razón y que quien se equivocó fue el tiempo.

      {register}

      Su consejo para nuestro viaje es este. No debemos movernos hasta que la brisa del este lleve un mes entero en casa y haya deshecho el hato, que será a fines de junio. Ella nos llevará muy lejos, más de lo que él ha ido, por una mar donde no hay que temer sino la sed. Ha oído a pilotos árabes que al final hay una gran esquina de tierra donde no conocen a ninguna de las dos y vive sola una tercera, que está loca. Aconseja no estar allí tarde en el año, ni temprano, y no pudo saber que hubiera en medio tiempo bueno.

      Pidió también que lo llevasen a la capitana, y la recorrió con las manos, y se estuvo un rato echado en el plan de la bodega. Dijo que es muy fuerte y que es lástima. Sus barcas van cosidas y atadas para que cedan, y cuando viene el huésped las hunden en poca agua y se sientan en el monte. La nuestra, dice, está hecha como hombre que piensa ganar una disputa. Le pregunté si se lo traducía al carpintero, y dijo que no, pues se veía que se había esmerado y ya era tarde.

      Le he pagado con un cuchillo, un corte de paño colorado, que pidió que le describiesen, y un cascabel. Quiso corresponder al comandante, y le envía un cordel con nudos, uno por cada día desde que sale cierta estrella, con una concha atada en el sitio en que debemos zarpar. Se lo he explicado al comandante, que lo ha colgado junto al astrolabio. Las pocas palabras que se me pidieron son, pues, estas: todavía no, luego aprisa, y cuidado en la esquina.
- role: routine
  kind: {en: surgeon's report, es: parte del cirujano}
  date: 1533-08-06
  days: 4
  register: damage
  title: {en: "Report of Maese Yáñez on a thunderbolt and the squall that brought it", es: "Parte de maese Yáñez sobre un rayo y la turbonada que lo trajo"}
  summary:
    en: The path of the lightning through the flagship, its effect on three men, and the things spoiled.
    es: El camino del rayo por la capitana, su efecto en tres hombres y las cosas estropeadas.
  text:
    en: |
      I am asked to report on the men who were struck on Sunday, and since the notary has a whitlow and cannot hold a pen, to take the list of damage as well. I do so willingly. I have been treating the same two diseases for two years, and it is a refreshment to be shown something new. We were some five weeks out from the islands, in the afternoon, when a cloud came up against the wind in the shape of an anvil, and we had just time to get the sails off her before it fell on all three vessels with a violence that lasted about an hour.

      I was on deck, putting out basins for the rain. I noticed that the hair of the man beside me was standing straight out from his head, and was about to ask him whether it had ever done so before, when he pointed at mine. There was a taste like a coin. Of the stroke itself I can say nothing, for it was too large to be either seen or heard; I only found that I was sitting in one of the basins, that everything was violet, and that long splinters of the foremast were coming down round me quite slowly, as it seemed, and sticking in the deck.

      I have since traced its path with the carpenter, and it behaved like a thief who knows the house. It entered at the masthead, went down in a spiral, taking out a strip as neatly as one peels an apple, and left the mast for a wet rope. From this it stepped to the anchor, ran aft along the chain plates, looked into the cook's box, where it melted three spoons into one and did not singe the paper that they were wrapped in, and went out by a bolt just above the water. It passed within a yard of the powder and evidently did not think it interesting.

      Three men were in its way. The first was thrown the length of the forecastle and had his shoes taken off and the seams of his breeches opened, and is otherwise well. The second lay without breath or pulse, and had been given up, when a heavy sea came aboard and rolled him against a gun, upon which he coughed and asked who had done that. The third has on his back, from the neck to the loins, the perfect figure of a fern, in red. I have made a drawing, as it is fading. He has been charging a biscuit to see it and is sorry that it will not last.

      The wind did more harm than the fire, though nobody talks of it. I have had the particulars from the other two vessels by boat and put them with ours. The values were supplied by the steward, and I have not questioned them, knowing no more of the price of a bucket than he does of the spleen.

      {register}

      One injury is not in the list because I do not know how to price it. The steering compass, which stood ten paces from the mast, was found afterwards to be pointing nearly south-east, and with every appearance of conviction. We might have followed it all night if the sky had not cleared. The commander has had the needle out and fed it again with the lodestone, and it has come back to its duty, but he keeps another beside it now, as one does with a servant who has once been drunk. All the knives in the forecastle have also taken to picking up needles.

      As for treatment, the authors recommend burying the patient to the neck in fresh earth, which I was unable to try. I have given oil for the burns and rest for the remainder. The man who was dead is deaf on one side and cannot remember the islands at all, so that his messmates are telling him about them, with improvements. I remark that he had a stiff knee before, which I had been rubbing for a year, and that it is now perfectly free. I have thought a good deal about this, but do not see how the dose could be regulated.

      The men wish to know how they may avoid it another time, and have been advised by one another to wear laurel, sealskin or coral, and to ring the bell. I have told them that the only thing which the three had in common was that they were wet and were touching the rope or the iron, and that it might be as well, when the hair rises, to let go of these and go somewhere else. This was thought to be a poor, low sort of remedy. They have taken the last of the bay leaves from the cook, and I see that the commander has one in his hat.
    es: |
      Se me pide parte de los hombres a quienes alcanzó el rayo el domingo y, como el escribano tiene un panadizo y no puede tomar la pluma, también la lista de los daños. Lo hago de buena gana. Llevo dos años curando los mismos dos males, y es un alivio que le enseñen a uno algo nuevo. Estábamos a unas cinco semanas de las islas, por la tarde, cuando subió contra el viento una nube en figura de yunque, y apenas hubo tiempo de aferrar antes de que cayese sobre las tres naos con una furia que duró cosa de una hora.

      Yo estaba en cubierta, sacando bacías para la lluvia. Noté que al hombre de mi lado se le ponía el pelo de punta, e iba a preguntarle si le había ocurrido otras veces, cuando él señaló el mío. Había un sabor como de moneda. Del golpe mismo nada puedo decir, porque fue demasiado grande para verse ni oírse; solo me hallé sentado en una de las bacías, con todo de color violeta, y unas astillas largas del trinquete que bajaban a mi alrededor muy despacio, al parecer, y se clavaban en las tablas.

      Después he seguido su camino con el carpintero, y se portó como ladrón que conoce la casa. Entró por el tope, bajó en caracol sacando una tira tan limpia como quien monda una manzana, y dejó el palo por un cabo mojado. De allí saltó al ancla, corrió a popa por las cadenas, se asomó a la caja del cocinero, donde fundió tres cucharas en una sin chamuscar el papel que las envolvía, y salió por un perno a flor de agua. Pasó a una vara de la pólvora y se ve que no le pareció de interés.

      Tres hombres halló al paso. Al primero lo lanzó de un cabo a otro del castillo, le quitó los zapatos y le descosió los calzones, y por lo demás está bueno. El segundo quedó sin aliento ni pulso, y ya se le daba por muerto cuando entró un golpe de mar y lo estrelló contra una pieza, con lo que tosió y preguntó quién había sido. El tercero tiene en la espalda, de la nuca a los lomos, la figura perfecta de un helecho, en rojo. La he dibujado, porque se va borrando. Cobra un bizcocho por enseñarla y siente que no dure.

      Más daño hizo el viento que el fuego, aunque nadie habla de él. He recibido por el bote los pormenores de las otras dos naos y los he juntado con los nuestros. Los valores los puso el despensero, y no los he discutido, porque sé tanto del precio de un balde como él del bazo.

      {register}

      Una lesión no va en la lista porque no sé tasarla. La aguja de gobernar, que estaba a diez pasos del palo, apareció después señalando casi al sudeste, y con todas las muestras de estar convencida. La habríamos seguido toda la noche si no llega a despejar. El comandante la ha sacado y vuelto a cebar con la piedra imán, y ha tornado a su deber, pero ahora le tiene otra al lado, como se hace con el criado que se emborrachó una vez. Todos los cuchillos del castillo han dado además en levantar alfileres.

      En cuanto a la cura, los autores recomiendan enterrar al paciente hasta el cuello en tierra fresca, lo que no pude ensayar. He dado aceite para las quemaduras y reposo para lo demás. El que estuvo muerto ha quedado sordo de un lado y no recuerda nada de las islas, de modo que sus camaradas se las van contando, con mejoras. Advierto que tenía una rodilla tiesa, que yo llevaba un año frotando, y que ahora la juega perfectamente. He pensado mucho en ello, pero no veo cómo podría graduarse la dosis.

      La gente quiere saber cómo librarse otra vez, y se han aconsejado unos a otros llevar laurel, piel de lobo marino o coral, y tocar la campana. Yo les he dicho que lo único que tenían en común los tres era estar mojados y tocando el cabo o el hierro, y que no estaría de más, cuando se erice el pelo, soltarlos e irse a otra parte. Les ha parecido remedio pobre y de poca calidad. Le han quitado al cocinero las últimas hojas de laurel, y veo que el comandante lleva una en el sombrero.
- role: routine
  kind: {en: helmsman's account, es: relación de un timonel}
  date: 1533-10-24
  days: 40
  register: weather
  title: {en: "Account of a helmsman on steering in the westerlies", es: "Relación de un timonel sobre el gobierno con los ponientes"}
  summary:
    en: An old hand of the Trinidad Menor explains how to meet a heavy sea.
    es: Un veterano de la Trinidad Menor explica cómo se recibe la mar gruesa.
  text:
    en: |
      Captain Ocaña says that there are only three of us left in this vessel who can be trusted with the helm in a seaway, and that he would like what I know to be got out of me and put on paper while it is still available. I am Bartolo de Lequeitio. I told him that it is not in the part of me that talks, but he has sent his clerk to sit on the deck by my feet during my trick and ask questions, and what follows is what the clerk could catch. We have been five or six weeks now coming up toward the great cape with the weather getting worse by steps, like a stair.

      The first thing to know is that the man at the helm cannot see. He stands under the deck with the tiller against his hip and has a slot in front of him, through which there is a piece of the mainsail and sometimes the legs of the officer. Orders are shouted down a hatch, and by the time that an order has been thought of, shouted and understood, it is about a wave that has gone. So he must know before he is told. It comes up through the feet. The stern goes a little light, and there is a kind of hesitation in the tiller, as in someone who is about to say something unpleasant.

      That is the time to give her helm, and not much. A young man waits until she has begun to swing and then gives her all that he has, and she comes back too far, and he gives her all the other way, and so they go down the road like a drunkard and his wife until a sea catches them sideways. I tell them to take it off again before it has worked. They cannot believe this. It seems to them like paying for a thing and leaving the shop without it; but it is sent on after you, and if you stay for it you get two.

      When we are lying to, as we have mostly been of late, it is another art. Then she must be kept with her shoulder to the sea, neither facing it nor turning away, as one gets through a crowd. If she comes too near the wind she stops and is thrown back on her rudder, and if she falls off she takes it in the ribs. The big ones come in families, and one can hear them, because the wind drops for a moment when the first stands up to windward. In that quiet I let her come up a little. After the last there is a flat, and that is when to send men forward or change the helm.

      The clerk thinks that it would be useful to put in what weather we have had, so that the reader may know that I am not speaking of a millpond, and he has copied it from the slate. I saw none of it, for the reason given. I could tell him what each of those days was like in the small of the back, but he says that there is no column for it.

      {register}

      As to the body, wear wool next to it, wet or not, and nothing that can catch. Have a rope stretched across for your feet and sand on the planks. Rig a tackle on each side of the tiller with a boy at each fall, and teach them to pull when you grunt. Never put yourself between the tiller and the side, for when a sea strikes the rudder it comes across like the kick of a horse, and that is how we came to be three. An hour is enough for any man. He will say that he can do another, and that is the sign that he cannot.

      The clerk asks whether I am afraid. I say that the helm is the best place for that, since one has something to do and cannot see what is coming. I am sorriest for those who lie below with nothing to hold but their opinions. I did once look out astern, through the rudder port, in the big weather two summers ago, and saw a thing like the side of a hill with a bird flying along it far below the top; and I steered badly for the rest of that watch and have not looked since. It does not help to know how big they are. They are all steered the same.

      He wishes it added that a helmsman should be spoken to kindly when he comes off, and given something hot if there is any, and not asked why she gave that one yaw.

      He asks last whether there is any rule that covers the whole matter, to put at the end. I have thought about it for two glasses. Every vessel wants to live, and knows more about it than we do, and most of steering is not preventing her. This one is old and full of pepper and has a trick of dropping her head to the left, but she has never lied to me. I hear from the Garza's men, when we are near enough to shout, that theirs has stopped telling them things. I would not have that written if he thinks that it may bring bad luck.
    es: |
      Dice el capitán Ocaña que solo quedamos tres en esta nao a quienes se pueda fiar el timón con mar, y que querría que me sacasen lo que sé y lo pusieran en papel mientras aún se puede. Soy Bartolo de Lequeitio. Le dije que no lo tengo en la parte que habla, pero ha mandado a su escribiente a sentarse a mis pies durante mi cuarto y hacerme preguntas, y lo que sigue es lo que el escribiente pudo coger. Llevamos cinco o seis semanas acercándonos al gran cabo, con el tiempo empeorando por peldaños, como una escalera.

      Lo primero que hay que saber es que el timonel no ve. Está bajo cubierta, con la caña contra la cadera, y tiene delante una rendija por la que hay un pedazo de la mayor y a veces las piernas del oficial. Las órdenes se gritan por un escotillón, y para cuando una orden se ha pensado, gritado y entendido, trata de una ola que ya pasó. Así que ha de saberlo antes de que se lo digan. Sube por los pies. La popa se aligera un poco, y hay en la caña un titubeo, como de quien va a decir algo desagradable.

      Entonces es cuando se le da timón, y no mucho. El mozo espera a que haya empezado a guiñar y le da todo el que tiene, y ella vuelve de más, y él se lo da todo al otro lado, y así van calle abajo como un borracho y su mujer hasta que una mar los coge de través. Yo les digo que lo quiten antes de que haya obrado. No se lo pueden creer. Les parece como pagar una cosa y salir de la tienda sin ella; pero te la mandan detrás, y si te quedas a esperarla te dan dos.

      A la capa, como vamos casi siempre de un tiempo acá, es otro arte. Hay que tenerla con el hombro a la mar, ni de cara ni de espaldas, como se pasa entre un gentío. Si se llega mucho al viento se para y cae sobre el timón, y si arriba lo recibe en las costillas. Las grandes vienen por familias, y se las oye, porque el viento cae un instante cuando la primera se alza a barlovento. En ese silencio la dejo orzar un poco. Tras la última hay un llano, y entonces se manda gente a proa o se muda el timonel.

      Al escribiente le parece útil poner el tiempo que hemos tenido, para que sepa el lector que no hablo de una alberca, y lo ha copiado de la pizarra. Yo no vi nada de ello, por la razón dicha. Podría decirle cómo fue cada uno de esos días en los riñones, pero dice que para eso no hay columna.

      {register}

      En cuanto al cuerpo, lana pegada a él, mojada o no, y nada que se enganche. Téngase un cabo atravesado para los pies y arena en las tablas. Guárnase un aparejo a cada lado de la caña, con un paje en cada tira, y enséñeseles a halar cuando uno gruñe. Nunca ponerse entre la caña y el costado, porque cuando la mar da en la pala viene como coz de caballo, y así es como hemos llegado a ser tres. Una hora basta a cualquiera. Dirá que puede hacer otra, y esa es la señal de que no puede.

      Pregunta el escribiente si tengo miedo. Digo que para eso el timón es el mejor sitio, porque hay quehacer y no se ve lo que viene. Más lástima me dan los que están abajo sin otra cosa a que agarrarse que sus opiniones. Una vez miré atrás por la limera, en el tiempo grande de hace dos veranos, y vi una cosa como la falda de un monte, con un pájaro volando a lo largo muy por debajo de la cumbre; y goberné mal lo que quedaba de guardia y no he vuelto a mirar. No ayuda saber cómo son de grandes. Todas se gobiernan igual.

      Quiere que se añada que al timonel que sale de guardia hay que hablarle con buen modo, y darle algo caliente si lo hay, y no preguntarle por qué dio aquella guiñada.

      Pregunta por último si hay alguna regla que lo abarque todo, para ponerla al final. Lo he pensado dos ampolletas. Toda nao quiere vivir, y entiende de eso más que nosotros, y lo más del gobernar es no estorbárselo. Esta es vieja, va llena de pimienta y tiene la maña de agachar la cabeza a la izquierda, pero nunca me ha mentido. Oigo a los de la Garza, cuando estamos a la voz, que la suya ha dejado de decirles las cosas. Eso que no lo escriba, si le parece que puede traer mala suerte.
- role: routine
  kind: {en: watch book, es: cuaderno de guardias}
  date: 1533-12-14
  days: 9
  register: lookout
  title: {en: "Watch book of the Trinidad Menor while parted from the flagship", es: "Cuaderno de guardias de la Trinidad Menor mientras anduvo apartada de la capitana"}
  summary:
    en: Nine days alone after a night of wind and thick weather.
    es: Nueve días a solas tras una noche de viento y cerrazón.
  text:
    en: |
      Written by the mate, Juan de Arbolancha, the captain being unwell. On the night of the fifth of December, being then well to the north and west of the cape and thinking ourselves done with such things, we were taken by a hard wind with fog in it, which I had not known could go together. We had the flagship's lantern right ahead at the change of the watch. It grew a ring, and then it was all ring, and then the man who had been told never to take his eyes from it said in a small voice that he was not sure whether he was still seeing it or only remembering.

      A year ago this would have been an annoyance. We should have gone on to the next meeting place, and been called names when we arrived. But it is only a month since we lost another light in the same manner, and when day came and the wind fell and we could see a mile or so of grey water with nothing on it, there was a silence in the vessel such as I do not wish to hear again. Nobody said that she had gone down. The cook made breakfast and it stood there. I found that I was going about on the tips of my toes.

      We had also to consider our own case. The commander has the only good astrolabe and the only chart of this side of the world; the carpenter is with him, and we are held together with rope. Our pilot died in the islands. I can keep a reckoning and find the sun if it is not too rough, and I believed that by going north until it was warm and then on until it was cold we should strike some part of Christendom. I gave this out to the people in more technical language, and they were good enough to appear satisfied.

      The standing order is that the vessel which loses company shall hold the course last given, under easy sail, for ten days. It is a hard order to obey, because every man has a feeling about where she is, and the feelings are all in different directions. I had a deputation for going east and another for lying still. I told them that the commander would be steering by what he had told us to do and not by what we felt, and that the only way for two blind men to meet is for one of them to be where he said. Then I doubled the lookouts, to give the feelings something to do.

      Their reports are below. We had fog and clear by turns, with some squalls, and I kept a fire in a tub of sand on the poop for a signal, feeding it with the lining of the bread room. The powder is too low for guns. Men who were not on the list went up in their own time, and I have put them in with the others.

      {register}

      The captain had himself carried on deck each evening and sat facing forward with a blanket over his head, and talked cheerfully about what he would say to the commander for losing us. On the seventh day he called me close and told me where he keeps the ship's papers and which of the men's wives should be told first, and then went on in the same voice about a way of cooking partridges. The same night a man came to me and confessed that he had been whistling on the fifth, and asked to be punished. I gave him an extra hour at the pump, and he thanked me.

      This morning it was thick again and very still, and the boy at the well asked me why the pump was making two noises. I told him not to be a fool, and then I had it stopped, and the noise went on. It was a slow clank and gush, a long way off on the larboard side, with a catch in every fourth stroke that any of us would know in the next world. Nobody hailed. We all stood and listened to the flagship pumping, and I believe that it was some minutes before it occurred to anyone that we might let her know.

      She came out of the fog about noon, not two cables off, looking very small and dirty. It appears that we have been within a few leagues of each other the whole time, on the same course at the same pace, each mourning the other. The commander asked through the trumpet where we had been, and the captain answered that we had been here, and asked where he had been; and that was all that was said, as neither could go on. It has been ordered that in thick weather we shall in future tow a line between us, with a cask on it.
    es: |
      Lo escribe el guardián, Juan de Arbolancha, por estar indispuesto el capitán. La noche del cinco de diciembre, hallándonos ya bien al norte y al oeste del cabo y creyéndonos libres de tales cosas, nos tomó un viento duro con niebla dentro, que yo no sabía que pudieran ir juntos. Al mudar la guardia llevábamos el farol de la capitana por la misma proa. Le salió un cerco, luego fue todo cerco, y luego el hombre que tenía orden de no quitarle ojo dijo con un hilo de voz que no sabía si aún lo veía o solo lo recordaba.

      Hace un año habría sido un fastidio. Habríamos seguido hasta el próximo punto de reunión, y nos habrían dicho cuatro cosas al llegar. Pero hace solo un mes que perdimos otra luz de la misma manera, y cuando amaneció y cayó el viento y vimos como una milla de agua gris sin nada encima, hubo en la nao un silencio que no quiero volver a oír. Nadie dijo que se hubiera hundido. El cocinero hizo el almuerzo y allí se quedó. Yo me di cuenta de que andaba de puntillas.

      Había que mirar también por nosotros. El comandante tiene el único astrolabio bueno y la única carta de este lado del mundo; con él va el carpintero, y nosotros vamos atados con cuerdas. Nuestro piloto murió en las islas. Yo sé llevar una estima y tomar el sol si no hay mucha mar, y creía que yendo al norte hasta que hiciera calor, y siguiendo luego hasta que hiciera frío, daríamos en alguna parte de la cristiandad. Se lo comuniqué a la gente en términos más facultativos, y tuvieron la bondad de parecer satisfechos.

      La orden es que la nao que pierda la conserva siga diez días el último rumbo dado, con poca vela. Es dura de obedecer, porque cada hombre tiene su corazonada de dónde está la otra, y todas las corazonadas van hacia lados distintos. Me vino una embajada por ir al este y otra por estarnos quietos. Les dije que el comandante gobernaría por lo que nos mandó y no por lo que sintiéramos, y que el único modo de que se encuentren dos ciegos es que uno esté donde dijo. Luego doblé los vigías, por dar ocupación a las corazonadas.

      Abajo van sus avisos. Tuvimos niebla y claros a ratos, con algún chubasco, y mantuve por señal un fuego en una tina de arena en la popa, cebándolo con el forro del pañol del pan. No queda pólvora para tiros. Algunos que no estaban en lista subieron en sus horas de descanso, y los he puesto con los demás.

      {register}

      El capitán se hacía subir cada tarde y se sentaba de cara a proa con una manta por la cabeza, y hablaba muy alegre de lo que le iba a decir al comandante por habernos perdido. Al séptimo día me llamó cerca y me dijo dónde guarda los papeles y a cuáles de las mujeres hay que avisar primero, y siguió con la misma voz sobre una manera de guisar perdices. Esa noche vino un hombre a confesarme que el día cinco había silbado, y pidió castigo. Le di una hora más de bomba, y me dio las gracias.

      Esta mañana estaba otra vez cerrado y muy quieto, y el paje de la sentina me preguntó por qué hacía la bomba dos ruidos. Le dije que no fuera necio, y luego la mandé parar, y el ruido siguió. Era un golpe lento y un chorro, muy lejos por babor, con un tropiezo cada cuatro emboladas que cualquiera de nosotros conocería en el otro mundo. Nadie dio voces. Nos quedamos todos oyendo achicar a la capitana, y creo que pasaron unos minutos antes de que a alguno se le ocurriera que podíamos avisarle.

      Salió de la niebla a mediodía, a menos de dos cables, muy pequeña y muy sucia. Parece que hemos ido todo el tiempo a pocas leguas, al mismo rumbo y al mismo paso, llorándonos los unos a los otros. El comandante preguntó con la bocina dónde habíamos estado, y el capitán contestó que aquí, y que dónde había estado él; y no se dijo más, porque ninguno pudo seguir. Se ha mandado que en adelante, con cerrazón, llevemos un cabo tendido entre las dos, con un barril.
- role: routine
  kind: {en: letter, es: carta}
  date: 1534-03-24
  days: 3
  register: vows
  title: {en: "Letter of a seaman to his sister after the last gale", es: "Carta de un marinero a su hermana tras el último temporal"}
  summary:
    en: Foul weather almost within sight of home, and what the men promised in it.
    es: Mal tiempo casi a la vista de casa, y lo que en él prometió la gente.
  text:
    en: |
      Dear Inés: I am having this written by a friend, and mean to bring it to you myself, so that it may seem a foolish expense. But after last week I should like there to be something in the vessel with your name on it, and he is going to put it in a bottle with wax on the cork when we have done. If you get it from me you need not read it. If you get it from a stranger, then I was alive and in fair health on the eve of Lady Day, about a fortnight from home, and had been thinking of you and of the pear tree.

      We had all made up our minds that the sea had finished with us. We had come into our own weather, with the right kind of clouds and the same gulls that sit on the fish market, and men had begun washing their shirts and asking each other whether they looked very much altered. So when it began to blow from the north-west nobody was frightened; we were offended. It was like being bitten by one's own dog at the gate. I heard the boatswain, who went through the great winds of the south without a word, saying to it over and over, not now, not now.

      It was not a tenth part of what we have seen, and when we were new we should have slept through it. But there is nothing left of us, Inés, nor of the vessel. It took twenty men to lower a yard that four used to handle, and we did it sitting down. The sails are so thin that they did not even split, but went away in a kind of fluff. Every time that she came down off a sea we could feel the whole bottom spread and close again, and the water came in along the sides in sheets, quite quietly, like a weir in summer.

      On the second night the pumps were losing, and the commander came and worked beside me, and I heard that he was counting the strokes in his own language, that he has not spoken since he was a child. Someone said that we had better promise something. There was a difficulty, because we have promised nearly everything already, on other occasions, and owe more candles than there are bees. But it was felt that it would look pointed to leave it out. So each man went through himself again for anything that he had been keeping back, and some took on the promises of dead friends as well.

      My friend has the list, since he is to give it to the notary, and I have asked him to put it in here to fill up the sheet, as I am paying for the whole. It has the men of both vessels, and some of the names are those of the dead, spoken for by others. You will know several of the families. Do not go telling them what is in it, especially about the boy.

      {register}

      You will not find mine, because I asked him to leave it out so that I could tell you. I promised that you should have the lower field. I know that Father meant you to, and that I said he was wandering when he said so, and that you knew I knew. I have had it with me all round the world, and it was there at the bottom of every bad night like a stone in a shoe. As soon as I had said it aloud I felt so much lighter that I thought the vessel had risen; and in fact about then the wind did begin to go down, but I do not claim that.

      By morning it had gone round to the south-west and turned soft, and we saw the other vessel still there, wallowing along tied up in her cables like a ham. We lost nobody. A small brown bird came aboard, worn out, of the kind that nests in our barn, and sat on the pump, and we all went round by the other side so as not to disturb it, though it meant climbing. It stayed until yesterday and then flew off to the north-east, and the commander looked at the compass and altered the course half a point.

      I had a shell for you from the islands, as big as a loaf, but we have been using it to bail with and the lip is chipped. They say that one can hear the sea in it. I have not tried.

      You must not be upset when you see me. I have lost the front teeth and my hair has come in a different colour, and I am told that I shout, from the habit of talking against wind. I may get up in the night if a shutter bangs. I should like to sleep at first in the room at the back, from which one cannot hear the bar, and to be given things that crunch, even if I cannot eat them. If it should be blowing on the day that we come in, do not go down to the mole; I would rather find you indoors, with everything standing still on the table.
    es: |
      Querida Inés: esto me lo escribe un amigo, y pienso llevártelo yo mismo, así que parecerá gasto necio. Pero después de la semana pasada quiero que haya en la nao algo con tu nombre, y él lo va a meter en una botella con cera en el tapón cuando acabemos. Si la recibes de mi mano no hace falta que la leas. Si te la da un extraño, es que yo estaba vivo y con mediana salud la víspera de la Anunciación, a unos quince días de casa, y había estado pensando en ti y en el peral.

      Todos dábamos por hecho que la mar había acabado con nosotros. Habíamos entrado en nuestro propio tiempo, con las nubes como deben ser y las mismas gaviotas que se posan en la pescadería, y la gente empezaba a lavar la camisa y a preguntarse si estaba muy cambiada. Así que cuando saltó el noroeste nadie se asustó; nos ofendimos. Fue como si te mordiera tu perro en la cancela. Oí al contramaestre, que pasó los grandes vientos del sur sin una palabra, decirle una y otra vez: ahora no, ahora no.

      No era ni la décima parte de lo que hemos visto, y de nuevos lo habríamos pasado durmiendo. Pero no queda nada de nosotros, Inés, ni de la nao. Hicieron falta veinte para arriar una verga que antes manejaban cuatro, y lo hicimos sentados. Las velas están tan finas que ni se rifaron, sino que se fueron en una especie de pelusa. Cada vez que caía de una ola sentíamos abrirse y cerrarse todo el fondo, y el agua entraba por los costados en láminas, muy callada, como una presa en verano.

      La segunda noche iban perdiendo las bombas, y el comandante vino a darle a mi lado, y oí que contaba los golpes en su lengua, que no habla desde niño. Alguien dijo que convendría prometer algo. Había una dificultad, y es que ya lo tenemos prometido casi todo, de otras veces, y debemos más cirios que abejas hay. Pero pareció que dejarlo sería hacer un feo. Así que cada uno volvió a registrarse por si se había guardado algo, y algunos cargaron además con las promesas de amigos muertos.

      Mi amigo tiene la lista, porque ha de dársela al escribano, y le he pedido que la ponga aquí para llenar el pliego, ya que lo pago entero. Están los de las dos naos, y algunos nombres son de difuntos, por quienes hablaron otros. Conocerás a varias de las familias. No vayas contándoles lo que dice, sobre todo lo del niño.

      {register}

      La mía no la hallarás, porque le pedí que la dejase fuera para decírtela yo. Prometí que sería tuya la haza de abajo. Sé que padre quería dejártela, y que yo dije que desvariaba cuando lo dijo, y que tú sabías que yo lo sabía. La he llevado conmigo alrededor del mundo, y estaba en el fondo de cada mala noche como china en el zapato. En cuanto lo dije en voz alta me sentí tan ligero que creí que la nao se había levantado; y la verdad es que por entonces empezó a caer el viento, pero no me lo atribuyo.

      Por la mañana había rolado al sudoeste y venía blando, y vimos que la otra nao seguía allí, dando tumbos, atada con sus cables como un jamón. No perdimos a nadie. Vino a bordo un pajarillo pardo, rendido, de los que anidan en nuestro pajar, y se posó en la bomba, y todos dábamos la vuelta por el otro lado para no espantarlo, aunque había que trepar. Estuvo hasta ayer y se fue hacia el nordeste, y el comandante miró la aguja y enmendó el rumbo media cuarta.

      Te traía de las islas una caracola grande como una hogaza, pero hemos estado achicando con ella y tiene el labio desportillado. Dicen que dentro se oye la mar. No he probado.

      No te aflijas cuando me veas. He perdido los dientes de delante y el pelo me ha salido de otro color, y me dicen que grito, de la costumbre de hablar contra el viento. Puede que me levante de noche si golpea un postigo. Al principio querría dormir en el cuarto de atrás, desde donde no se oye la barra, y que me des cosas que crujan, aunque no pueda comerlas. Si el día que entremos hace viento, no bajes al espigón; prefiero encontrarte en casa, con todo quieto encima de la mesa.
- role: routine
  kind: {en: painter's agreement, es: concierto con un pintor}
  date: 1535-05-10
  days: 30
  register: vows
  title: {en: "Notes of a painter engaged for the votive board at the shrine", es: "Apuntes de un pintor ajustado para el exvoto de la ermita"}
  summary:
    en: An inland painter tries to satisfy seamen as to the look of a great wave.
    es: Un pintor de tierra adentro procura contentar a unos marineros sobre el aspecto de una gran ola.
  text:
    en: |
      I, Cristóbal de Morales, painter of images, agreed in Lent with the steward of the shrine on the bar to make a board two yards wide, in oils, showing the late fleet in peril and Our Lady appearing, for a price that I then thought fair. The agreement says that it shall be done to the satisfaction of the seamen who were present. I have put that clause in a hundred contracts and it never meant anything but a dinner. I write these notes to support my claim for an addition, having now painted the same water four times.

      I come from the wheat country and had not seen the sea until this year, but I have done the Flood twice and Jonah often, and nobody complained. I made it in the usual way, in rows of curls, blue, with a white edge to each, and the vessels sitting among them tilted, and a cherub's head in the corner blowing. Six of the men came to see it. They stood for a long time with their caps in their hands, and at last one asked, with real respect, what it was of. When I told him he said that it was very nice and that he would have liked to be there.

      They have come every day since. It is not blue, they say, but no two agree what it is: one says slate, one says the green of a bottle, and one that it is the colour of the inside of a mouth. There are not many waves but only one, and it does not curl, it leans. There should be no line between it and the sky. I said that if I put no line and no colour and only one wave there would be nothing on the board but a grey smear, and they looked at each other and said that now I was beginning to get it.

      About the vessels they are merciless. I had given them full sails, for the beauty of the thing, and was asked whether I wished to drown them all again. Every rope has had to be taken to its proper place, although at that size it is thinner than a hair. I had shown the people on their knees with their hands joined, and am told that anyone who joined his hands would have been over the side, and that they prayed with their teeth. One old man comes only to look at the rudder, and moves it a little each time with his thumb while the paint is wet.

      Along the foot there is to be a scroll with the names and the promises, which the steward has given me from the papers in his chest, together with the alms as they stood when each was made. I am paid for lettering by the dozen, and so I copy it here in full. I asked whether some might not be shortened, or made more devout, and was told that they were to go up as they were said.

      {register}

      On the question of Our Lady we nearly parted. I had placed her above, on a cloud, in a good ultramarine that is a third of my outlay. They had no fault to find with her, but none of them would say that she had been up there. One thought that if she was anywhere she was down by the pump. In the end I have left her where she was, since the steward insists, but have wetted her hair and the hem of her mantle and made her hold on to the frame with one hand; and they say that this is more like, and two of them wept.

      There remained the vessel that did not come back. The steward wanted her shown going down, with the souls rising out of her in the form of doves. The men would not have it, because nobody saw that, and they will have nothing on the board that was not seen. I asked what, then, I was to put. The one who shouts took the smallest brush out of my jar, and some yellow, and made a single dot, high up on the left, in the thick of the grey, much higher than one would think a vessel could be. I have not touched it, and it is the only part that people look at.

      I ask therefore for the price of three extra grounds, a quantity of black and white, and thirty days. I ask it as a matter of justice and shall not go to law. I should add that the work has done me harm in my profession, for I had a Jonah to deliver at Easter to some nuns, and found when I came to it that I could no longer do the curls, and they have sent it back as being too upsetting. I went out on the mole last week when it was blowing, for the first time, to see whether the men had told me the truth. They had left a good deal out.
    es: |
      Yo, Cristóbal de Morales, pintor de imaginería, concerté por Cuaresma con el mayordomo de la ermita de la barra una tabla de dos varas, al óleo, con la pasada armada en peligro y Nuestra Señora apareciéndose, por un precio que entonces me pareció justo. Dice el concierto que ha de hacerse a contento de los marineros que se hallaron presentes. He puesto esa cláusula en cien contratos y nunca significó más que una comida. Escribo estos apuntes en apoyo de la demasía que pido, habiendo pintado ya cuatro veces la misma agua.

      Soy de tierra de pan y no había visto la mar hasta este año, pero he hecho dos Diluvios y muchos Jonases, y nadie se quejó. La hice como se suele, en hileras de rizos, azul, con su filete blanco cada uno, y las naos ladeadas en medio, y en la esquina una cabeza de querubín soplando. Vinieron a verla seis de ellos. Estuvieron largo rato con el bonete en la mano, y al fin uno preguntó, con verdadero respeto, qué representaba. Cuando se lo dije contestó que era muy bonito y que le habría gustado estar allí.

      Desde entonces vienen todos los días. No es azul, dicen, pero no hay dos conformes en qué es: uno dice pizarra, otro verde de redoma, y otro que del color de una boca por dentro. No hay muchas olas, sino una sola, y no se riza, se echa encima. Entre ella y el cielo no debe haber raya. Les dije que si no ponía raya ni color, y una ola nada más, no quedaría en la tabla sino un borrón gris, y se miraron y dijeron que ya iba entendiéndolo.

      Con las naos no tienen piedad. Les había dado todas las velas, por la hermosura, y me preguntaron si quería ahogarlos otra vez. Ha habido que llevar cada cabo a su sitio, aunque a ese tamaño es más fino que un cabello. Había puesto a la gente de rodillas y con las manos juntas, y me dicen que quien juntase las manos se habría ido al agua, y que rezaban con los dientes. Un viejo viene solo a mirar el timón, y cada vez lo corre un poco con el pulgar mientras la pintura está fresca.

      Al pie ha de ir una cartela con los nombres y las promesas, que el mayordomo me ha sacado de los papeles de su arca, con las limosnas según estaban cuando se hizo cada una. Las letras se me pagan por docenas, y por eso la copio aquí entera. Pregunté si no podrían abreviarse algunas, o hacerse más devotas, y me dijeron que habían de ponerse como se dijeron.

      {register}

      Por Nuestra Señora estuvimos a punto de romper. Yo la había puesto arriba, en una nube, con un buen ultramar que es el tercio de mi gasto. No le hallaban tacha, pero ninguno quiso decir que hubiera estado allá arriba. Uno opinaba que, de estar en alguna parte, estaba abajo, junto a la bomba. Al cabo la he dejado donde estaba, porque el mayordomo se empeña, pero le he mojado el pelo y la orla del manto y la he hecho agarrarse al marco con una mano; y dicen que así se parece más, y dos lloraron.

      Quedaba la nao que no volvió. El mayordomo la quería yéndose a pique, con las almas saliendo en figura de palomas. Ellos no lo consintieron, porque eso no lo vio nadie, y no quieren en la tabla nada que no se viera. Pregunté qué había de poner entonces. El que habla a gritos sacó de mi jarro el pincel más chico, y un poco de amarillo, e hizo un solo punto, arriba a la izquierda, en lo más espeso del gris, mucho más alto de lo que se creería que puede estar un barco. No lo he tocado, y es lo único que mira la gente.

      Pido, pues, el precio de tres imprimaciones más, cierta cantidad de blanco y negro, y treinta días. Lo pido de justicia y no he de pleitear. Añado que la obra me ha perjudicado en el oficio, porque tenía que entregar por Pascua un Jonás a unas monjas, y al ponerme hallé que ya no me salían los rizos, y me lo han devuelto por demasiado angustioso. La semana pasada salí por primera vez al espigón un día de viento, a ver si me habían dicho la verdad. Se habían dejado mucho.
