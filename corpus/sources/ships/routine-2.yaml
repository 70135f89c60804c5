- role: routine
  kind: {en: inventory, es: inventario}
  date: 1531-12-18
  days: 12
  register: gear
  title: {en: "Inventory of the boatswain's locker, aired at Bahía de los Loros", es: "Inventario del pañol del contramaestre, oreado en Bahía de los Loros"}
  summary:
    en: The spare gear of the Trinidad Menor is landed, dried, counted and put back.
    es: Los respetos de la Trinidad Menor se sacan a tierra, se secan, se cuentan y se guardan.
  text:
    en: |
      By order of Captain Beltrán de Ocaña, who cannot see a closed door without wondering what is going bad behind it, the whole of the spare gear of the Trinidad Menor has been carried ashore, spread on the sand, and counted by me, his clerk. It took the boat eleven trips. Nobody who saw it laid out would believe that it had all come from under the forecastle, and the boatswain, who stowed it at San Telmo in a particular order known only to himself, walked up and down between the rows like a man whose house has been burnt and who is being asked to admire the view.

      The captain was right, however. Four months of heat and wet had been at work in the dark. The lowest coils were furred with a white mould as deep as a cat's coat, and a bale of canvas was warm in the middle when we put a hand into it. Everything of leather had turned green. We found a nest of rats in the spare flag, and a kind of flat brown beetle, not known to any of us before the islands, in such numbers that when the last cask was lifted the floor of the locker appeared to get up and leave.

      The locker was scrubbed with vinegar and smoked for a day with a pot of brimstone. The cordage was washed in the stream and hung in the trees, the ironwork scoured with sand and greased, and the canvas opened out and turned every hour like hay. For all this we needed a guard, less against the people of the country, who are civil and only wished to know whether we were setting up a market, than against the parrots. These birds will undo any knot for the pleasure of it, and one was seen going over the river with a sail needle.

      What was found fit to go back is set down here, with the place where it has been put and its state on the day of counting. The captain has made a new rule, that each kind of thing shall have one man to answer for it, on the ground that what belongs to everybody is always at the bottom. The men were chosen by lot, and there has been some exchanging since, which I have tried to follow.

      {register}

      On comparing this with the page given us by the keeper of the storehouse, I find that we are short of some small tools and a good many nails. I do not think that they went in the service of the vessel. It has been noticed that a number of the men have lately become owners of monkeys, feather caps and hammocks, and that several ladies of the village are wearing our scupper nails in their ears. The captain has had it cried that there will be no inquiry into the past, and that for the future a nail will cost the giver a day in the stocks, whatever he got for it.

      On the other hand we have some things that were never issued to us, namely a grindstone, a very good hawser with a red thread in it, and a ladder. The boatswain says that they must have been in her when she was bought. The boatswain of the flagship, who came along the beach on Tuesday and stood for a long time looking at the hawser, says that he has lost one very like it. As the two are old friends, and as the flagship is understood to have a kettle of ours, it has been thought best not to bring the matter before the captains.

      The condemned stuff has not been wasted. Rotten rope has been picked for oakum by the men on the sick list, sitting in the shade, and the spoiled canvas cut into trousers. We have also laid in some things of the country for trial: a creeper that the people use for tying their houses together, which is as strong as small line while it is green, and a yellow gum that smells like church and may do to stretch the pitch. The carpenter has chewed some and is not hopeful, but says that he has been wrong about gums before.

      Everything was aboard again by last night, raised this time on battens so that the air can pass beneath, with a lane down the middle along which a thin boy can crawl. There is a heap about the size of a calf for which no room could be found, although it all came out and less has gone in. The boatswain, on being asked to account for this, said that he had been waiting twelve days for someone to ask him, and went below by himself with a lantern. This morning the heap is gone and the door shuts.
    es: |
      Por orden del capitán Beltrán de Ocaña, que no puede ver una puerta cerrada sin preguntarse qué se estará pudriendo detrás, se han llevado a tierra todos los respetos de la Trinidad Menor, se han tendido en la arena y los he contado yo, su escribiente. Once viajes hizo el batel. Nadie que lo viera extendido creería que todo salió de debajo del castillo, y el contramaestre, que lo estibó en San Telmo por un orden que solo él conoce, se paseaba entre las hileras como hombre a quien se le ha quemado la casa y le piden que admire las vistas.

      Con todo, el capitán tenía razón. Cuatro meses de calor y humedad habían hecho su labor a oscuras. Los rollos de abajo criaban un moho blanco, espeso como pelo de gato, y un fardo de lona estaba caliente por dentro cuando le metimos la mano. Todo lo de cuero se había puesto verde. Hallamos un nido de ratas en la bandera de repuesto, y un género de escarabajo pardo y aplastado, que ninguno conocía antes de las islas, en tal número que al alzar el último barril pareció que el suelo del pañol se levantaba y se iba.

      El pañol se fregó con vinagre y se sahumó un día con una olla de azufre. La jarcia se lavó en el arroyo y se colgó de los árboles, el hierro se restregó con arena y se engrasó, y la lona se abrió y se volvió cada hora como el heno. Para todo ello hizo falta guardia, no tanto por la gente de la tierra, que es comedida y solo quería saber si poníamos mercado, como por los loros. Estos pájaros deshacen cualquier nudo por puro gusto, y a uno se le vio pasar el río con una aguja de vela.

      Lo que se halló bueno para volver a bordo va aquí, con el sitio donde se ha puesto y su estado el día del recuento. El capitán ha hecho regla nueva, que de cada género de cosas responda un hombre, fundándose en que lo que es de todos está siempre debajo. Se sacaron a suertes, y después ha habido algunos trueques, que he procurado seguir.

      {register}

      Cotejado esto con la hoja que nos dio el tenedor del almacén, hallo que faltan algunas herramientas menudas y bastantes clavos. No creo que se hayan ido en servicio de la nao. Se ha notado que varios hombres son de poco acá dueños de monos, gorros de pluma y hamacas, y que algunas señoras de la aldea llevan en las orejas nuestros estoperoles. El capitán ha hecho pregonar que no habrá pesquisa de lo pasado, y que en adelante cada clavo costará a quien lo dé un día de cepo, sea lo que fuere lo que sacó por él.

      En cambio tenemos cosas que nunca se nos entregaron, a saber: una piedra de amolar, una guindaleza muy buena con un hilo colorado y una escala. Dice el contramaestre que estarían dentro cuando se compró la nao. El de la capitana, que vino el martes por la playa y se quedó largo rato mirando la guindaleza, dice que ha perdido una muy parecida. Como los dos son amigos viejos, y se entiende que la capitana tiene un caldero nuestro, ha parecido mejor no llevar el asunto a los capitanes.

      Lo desechado no se ha perdido. El cabo podrido lo han hecho estopa los dolientes, sentados a la sombra, y de la lona dañada se han cortado calzones. Hemos tomado también a prueba algunas cosas del país: un bejuco con que esta gente ata sus casas, fuerte como piola mientras está verde, y una goma amarilla que huele a iglesia y quizá sirva para alargar la brea. El carpintero ha mascado un poco y no tiene esperanza, aunque dice que con las gomas ya se ha equivocado otras veces.

      Anoche quedó todo otra vez a bordo, alzado ahora sobre listones para que corra el aire, con una calle en medio por donde puede gatear un paje flaco. Sobraba un montón como un ternero para el que no se halló sitio, con haber salido todo de allí y haber entrado menos. Pedida razón de ello al contramaestre, dijo que llevaba doce días esperando que alguien le preguntase, y se fue abajo a solas con una linterna. Esta mañana el montón no está y la puerta cierra.
- role: routine
  kind: {en: receipt, es: carta de pago}
  date: 1532-06-20
  days: 15
  register: gear
  title: {en: "Receipt for the gear carried overland from the wreck", es: "Recibo de los pertrechos traídos por tierra desde el naufragio"}
  summary:
    en: Salvage from the Golondrina is taken into the common stock at the winter harbour.
    es: Lo salvado de la Golondrina entra en el fondo común en el puerto de invernada.
  text:
    en: |
      I, Sancho de Leiva, boatswain of the flagship, acknowledge that I have received from Nuño Ferreira, master of the Golondrina that was, all that he and his people have been able to bring away from her so far, and I discharge him of it. He asked for this paper very stiffly, as though someone had accused him of something. Nobody has. But he is a man who has been left with an account and no vessel, and if it is any ease to him to see the account come out right, I can spare an evening and a candle end to write it at greater length than the matter needs.

      She lies some days' walk to the south, on her side, at the mouth of a river, and at low water one can go out to her over the stones. The bow is gone but the after part holds together. The parties have been going down by turns, a dozen men at a time, sleeping under the boat's sail and living on limpets. They work for the three hours that the tide allows, inside her, in water with ice on it, feeling about with their feet; and whoever treads on something that does not feel like a stone must put his head under and find out what it is.

      All of it has come here on men's backs or on a sledge made from her hatch. The way is over a plain of gravel with nothing on it but a low thorn, and the wind is always in the face, whichever way one is going. They have marked the road with her own ribs, set upright every half league, so that the last party tell me that they walked the whole distance inside her. I saw one man come in with a coil of hawser frozen into a hoop round his body, and we had to stand him by the fire before we could take delivery.

      Everything has been rinsed in melted snow, dried, and mended where it could be. Since it made no sense to keep a separate store for a vessel that does not exist, I have put it in with our own, and the list below shows the whole of each kind as it now stands aboard the flagship, hers and ours together, with the man who is to look after it. Her things may be known by a small bird burnt into the wood, and I have given orders that the mark is not to be scraped off.

      {register}

      There was some feeling about the division. The other three vessels each sent a boatswain to look at the heap, and each had by chance lost exactly the best thing in it. The captain-general has ruled that it shall all stay under one key and be given out as need is shown, and that need is to be shown to me. I have been called several things since. I will only say that I have been asked in one week for more blocks than there are ropes in the fleet, and that one applicant, when I went to see his broken pump, was still breaking it.

      The private chests that came ashore have been handed to their owners unopened, and are no part of this receipt. One belonged to a man who has no further use for it, and the chaplain has that. There was also a fiddle, which was found hanging on its nail above the water, quite whole, with only the strings gone. Nobody will own to it, because it was forbidden to have one aboard after a certain night at the islands; but I have left it on top of the cable where it can be seen, and I notice that it has acquired two strings.

      What remains in the wreck is chiefly heavy stuff: her guns, which have sunk in the shingle, one anchor, and the iron about the stern, which the carpenter wants badly and means to send for. The planking might be worth having if it were nearer. The parties have been burning some to keep alive, and the master tells me that at first he could not bring himself to sit at that fire, but that it is a good dry oak and gives a better heat than anything else in the country, and that he takes a sort of pride in it.

      He and his men are now berthed among us, and are no trouble, except that they keep together and say that things were done otherwise in the Golondrina. He himself has no duty, there being a master here already, and gets up every night at the change of the watch to look at a cable that is not his. I have asked him as a favour to take over the care of the boats, telling him that I have too much to do. Signed in the flagship at Puerto Quebranto, on what the pilot says is nearly the shortest day, though it is June.
    es: |
      Yo, Sancho de Leiva, contramaestre de la capitana, conozco haber recibido de Nuño Ferreira, maestre de la que fue Golondrina, cuanto él y su gente han podido sacar de ella hasta ahora, y lo doy por libre de ello. Me pidió este papel muy tieso, como si alguien lo hubiera acusado de algo. Nadie lo ha hecho. Pero es hombre que se ha quedado con una cuenta y sin barco, y si le alivia ver que la cuenta sale, bien puedo gastar una velada y un cabo de candela en escribirlo más largo de lo que el caso pide.

      Está a unas jornadas al sur, tumbada en la boca de un río, y con la bajamar se llega a ella por las piedras. La proa se deshizo, pero la popa aguanta. Las cuadrillas van por turno, de doce en doce, durmiendo bajo la vela del batel y comiendo lapas. Trabajan las tres horas que deja la marea, dentro del casco, en agua con hielo por encima, tanteando con los pies; y el que pisa algo que no le parece piedra ha de meter la cabeza y averiguar qué es.

      Todo ha venido a cuestas o en una rastra hecha con su escotilla. El camino es un llano de cascajo sin más que un espino bajo, y el viento da siempre de cara, se vaya hacia donde se vaya. Han señalado la senda con las propias cuadernas, hincadas cada media legua, y así me dicen los últimos que han hecho todo el viaje por dentro de ella. A uno lo vi llegar con una guindaleza helada en forma de aro alrededor del cuerpo, y hubo que arrimarlo a la lumbre antes de poder hacerse la entrega.

      Todo se ha aclarado con nieve derretida, se ha secado y se ha compuesto donde se pudo. Como no tenía sentido llevar pañol aparte para un barco que no existe, lo he juntado con lo nuestro, y la lista de abajo da el total de cada género según está hoy en la capitana, lo suyo y lo nuestro, con el hombre que ha de cuidarlo. Sus cosas se conocen por un pajarillo marcado a fuego en la madera, y he mandado que no se raspe la marca.

      {register}

      Hubo algún resquemor por el reparto. Las otras tres naos enviaron cada una su contramaestre a mirar el montón, y cada uno había perdido por casualidad justamente lo mejor que había en él. El capitán general ha dispuesto que todo quede bajo una llave y se vaya dando según se muestre la necesidad, y que la necesidad se me muestre a mí. Desde entonces me han llamado varias cosas. Solo diré que en una semana me han pedido más motones que cabos hay en la armada, y que a un solicitante, cuando fui a ver su bomba rota, lo hallé todavía rompiéndola.

      Las cajas particulares que salieron a tierra se han dado cerradas a sus dueños y no entran en este recibo. Una era de un hombre que ya no la ha menester, y la tiene el capellán. Había también un rabel, que apareció colgado de su clavo por encima del agua, entero y sin más falta que las cuerdas. Nadie lo reconoce por suyo, porque se prohibió llevarlo a bordo después de cierta noche en las islas; pero lo he dejado sobre el cable, donde se vea, y noto que ya le han salido dos cuerdas.

      Lo que queda en los restos es sobre todo cosa pesada: los tiros, que se han hundido en el cascajo, un ancla y el hierro de la popa, que al carpintero le hace mucha falta y por el que piensa enviar. La tablazón valdría la pena si estuviera más cerca. Las cuadrillas han ido quemando alguna para no morirse, y me cuenta el maestre que al principio no tenía ánimo para sentarse a aquel fuego, pero que es buen roble seco y calienta más que nada de esta tierra, y que le da una especie de orgullo.

      Él y los suyos se alojan ya entre nosotros y no dan molestia, salvo que andan juntos y dicen que en la Golondrina se hacía de otra manera. Él no tiene oficio, por haber aquí maestre, y se levanta cada noche al mudar la guardia a mirar un cable que no es suyo. Le he pedido por favor que se encargue de los bateles, diciéndole que yo no doy abasto. Firmado en la capitana, en Puerto Quebranto, en el que dice el piloto que es casi el día más corto, con ser junio.
- role: routine
  kind: {en: notebook, es: cuaderno}
  date: 1533-01-15
  days: 55
  register: repairs
  title: {en: "Notebook of a caulker during the long crossing", es: "Cuaderno de un calafate durante la gran travesía"}
  summary:
    en: Small repairs done by weak men in the Garza on the Mar Callado.
    es: Reparos menudos hechos por hombres sin fuerzas en la Garza, en el Mar Callado.
  text:
    en: |
      The carpenter of this vessel died in Advent and I, Andrés de Motrico, who am only a caulker, have his tools and his notebook. He had filled nine leaves, and I go on from the tenth. I do not know half of what he knew. When something breaks I take out the tools one after another and hold them until I come to the one that is worn in a way that seems to suit, and in this manner he is still doing a good part of the work. We have been running before the same wind since the strait, on the same tack, and have not seen so much as a rock.

      It is fortunate that this sea is so gentle, for we could not now do anything in a hurry. A job that one man would have done at home while talking over his shoulder takes two of us the morning. We have learnt to think it all through first, sitting down, and to collect everything that will be wanted, since nobody can afford to go back for a nail. The mallet I have sawn in half to lighten it. I strike six blows and rest for twelve, and I find that the oakum goes in just as well, which I should be sorry for my old master to know.

      Because we are always on the one tack, she wears all on one side. The sheets and braces have been lying in the same blocks at the same spot for eight weeks, and are eaten half through there and as good as new a span away. The sunny side has opened and the shady side has grown moss. Every few days I have each rope shifted a little in its lead, and I have hung the spare awning over the side that gets the afternoon. I would ask the pilot to go about for a day to rest her, but I know what he would say, and I would say it too.

      The officer who commands us now wishes all work to be written down with the man's name, even the least, and read out on Sundays. I thought this foolish, but I have seen men drag themselves to a job in order to be read out, and be the better for it. Here then is the list since we came into this ocean. Some who are named near the top could not do the same today, and I have not marked which.

      {register}

      My chief trouble is that the vessel is being eaten, and not by worm. The leather that was sewn round the yards to keep them from chafing went first; it is soaked over the side for some days and then broiled. After that it was the tallow, so that I have had to mix what is left with brimstone and let it be known. I keep the pump leathers inside my shirt and sleep on my face. I do not blame anybody. I caught myself last week smelling the glue pot, and stood there a good while with the lid in my hand, arguing.

      There is one leak that I cannot find. It is somewhere low down aft, and I can hear it at night when I lay my ear to a stick and the stick to the planking, a small steady sound like someone pouring out a very long drink. It gives us about an hour at the pump each day. To come at it I should have to move the ballast from that end, and there are not enough of us who can lift. I go and listen to it every evening to learn whether it has changed its note, and so far it has not, and I have come to think of it almost as company.

      A boy named Juanico has attached himself to me and carries the irons. His gums are not so bad as most. I am teaching him to roll oakum on his knee and to tell by the sound when a seam is full, partly so that there will be someone to take the notebook. He asked me whether the vessel knows that we are hungry. I said that I supposed she must notice that we are lighter. He thought about it and said that she would be going faster, then, and that it would come out even; and I have passed this on to the pilot, who said that it was as good as his own reckoning.

      Today I finished the seam along the larboard waterway, which I began at Christmas. It is as good a piece of work as I have ever done, and I went along it afterwards on my hands and knees for pleasure. There is pitch for about as much again. When we come to land I shall want, in this order, an orange, a sleep, some dry moss or coconut husk to eke out the oakum, and to talk for an hour with Master Lezama, whom I can see most days across the water, very small, hitting something.
    es: |
      El carpintero de esta nao murió en Adviento y yo, Andrés de Motrico, que no soy más que calafate, tengo sus herramientas y su cuaderno. Había llenado nueve hojas, y sigo en la décima. No sé la mitad de lo que él sabía. Cuando algo se rompe voy sacando las herramientas una tras otra y las empuño hasta dar con la que está gastada de un modo que parece venir al caso, y así sigue él haciendo buena parte del trabajo. Corremos con el mismo viento desde el estrecho, de la misma vuelta, y no hemos visto ni una peña.

      Suerte que esta mar es tan mansa, porque ya no podríamos hacer nada con prisa. Lo que en casa haría uno solo hablando por encima del hombro nos lleva a dos la mañana. Hemos aprendido a pensarlo todo antes, sentados, y a juntar cuanto ha de hacer falta, pues nadie puede permitirse volver por un clavo. El mallo lo he aserrado por la mitad para aligerarlo. Doy seis golpes y descanso doce, y hallo que la estopa entra igual de bien, cosa que sentiría que supiera mi antiguo maestro.

      Como vamos siempre de una vuelta, se gasta toda de un lado. Escotas y brazas llevan ocho semanas mordiendo en los mismos motones por el mismo sitio, y están allí medio comidas y a un palmo como nuevas. La banda del sol se ha abierto y la de la sombra ha criado musgo. Cada pocos días hago correr un poco cada cabo, y he colgado el toldo de respeto por el costado donde da la tarde. Pediría al piloto que virase un día para descansarla, pero sé lo que me diría, y yo diría lo mismo.

      El oficial que ahora nos manda quiere que toda faena se apunte con el nombre de quien la hizo, aun la más chica, y se lea los domingos. Me pareció necedad, pero he visto a hombres arrastrarse a una tarea por oírse nombrar, y quedar mejor después. Va, pues, la lista desde que entramos en este océano. Algunos de los que figuran al principio no podrían hoy hacer otro tanto, y no he señalado cuáles.

      {register}

      Mi mayor trabajo es que a la nao se la están comiendo, y no la broma. Primero se fueron los cueros cosidos a las vergas para que no rozasen; se remojan unos días por el costado y luego se asan. Después fue el sebo, tanto que he tenido que mezclar con azufre el que queda y hacerlo saber. Los cueros de la bomba los llevo dentro de la camisa y duermo boca abajo. A nadie culpo. La semana pasada me sorprendí oliendo el puchero de la cola, y me estuve un buen rato con la tapa en la mano, discutiendo.

      Hay una vía de agua que no encuentro. Está en lo bajo, hacia popa, y la oigo de noche arrimando la oreja a un palo y el palo a las tablas: un ruidillo seguido, como de quien escancia un trago muy largo. Nos da cosa de una hora de bomba al día. Para llegar a ella habría que quitar el lastre de aquella parte, y no somos bastantes los que podemos levantar peso. Voy a escucharla cada tarde por saber si ha mudado de tono, y hasta ahora no, y casi he llegado a tenerla por compañía.

      Se me ha arrimado un paje llamado Juanico, que me lleva los hierros. No tiene las encías tan mal como los más. Le enseño a torcer la estopa sobre la rodilla y a conocer por el sonido cuándo está llena una costura, en parte para que haya quien herede el cuaderno. Me preguntó si la nao sabe que tenemos hambre. Le dije que algo notará que pesamos menos. Lo pensó y dijo que entonces andará más, y que se irá lo uno por lo otro; se lo he contado al piloto, y dice que esa cuenta vale tanto como la suya.

      Hoy he acabado la costura del trancanil de babor, que empecé por Navidad. Es de lo mejor que he hecho en mi vida, y después la recorrí a gatas por gusto. Queda brea para otro tanto. Cuando lleguemos a tierra querré, por este orden, una naranja, dormir, algo de musgo seco o cáscara de coco para alargar la estopa, y hablar una hora con el maestro Lezama, a quien veo casi todos los días al otro lado del agua, muy pequeño, dándole golpes a algo.
- role: routine
  kind: {en: report, es: relación}
  date: 1533-06-24
  days: 40
  register: repairs
  title: {en: "Report of Beltrán de Ocaña on the refit in the islands", es: "Relación de Beltrán de Ocaña sobre el adobo hecho en las islas"}
  summary:
    en: Making the Trinidad Menor ready for sea, with help from the boatbuilders of Sulaya.
    es: Cómo se aprestó la Trinidad Menor con ayuda de los carpinteros de Sulaya.
  text:
    en: |
      To Martín de Urdaneja, commanding, from Beltrán de Ocaña. You asked each captain to tell you by Saint John's day, without ornament, whether his vessel will be ready for the wind at the end of the month. Mine will. I should like to leave it there, but you will want to know what the word is worth, and I have noticed that since we burnt the Santa Olalla nobody believes anything about a hull unless it is told at some length. I have been over every part of her that a man of my figure can reach, and have sent a boy into the rest.

      We have had the help of eight boatbuilders from Sulaya, hired through the interpreter for cloth and their dinner. I confess that I expected little from people who use no saw and no nail. They split a tree with wedges and chip each half down to a single plank, leaving lugs standing on the inside, and they join plank to plank edgewise with pegs so truly that the seam has to be pointed out. Their chief is an old man with no teeth and a flower behind his ear. He walked round my vessel twice, and then asked, very politely, whether we had made her ourselves.

      From them we have learnt to pay the bottom with a white plaster of burnt coral and oil, beaten for a whole day by women with poles, which sets like a plate and is said to break the teeth of the worm. They have also made us cable from a black fibre that grows on a palm, like horsehair. It is ugly, it pricks the hands and it floats, which our men think unnatural; but it needs no tar and does not rot. In return we have shown them the auger, the pulley with two sheaves, and swearing, and they have taken up the first and the last.

      I did not wish our own people to stand by and watch others work, and so everything above the water has been done by them, in the cool of the morning and in the intervals of loading. They are a different set of men from those who were carried ashore in January, and some have grown positively fat. The list follows as my boatswain gave it to me. I have checked it by going to look at one item in three, choosing those that were hardest to get at.

      {register}

      The matter on which I must be troublesome is the lading. The factor would fill her until the hatches had to be sat upon, and has already put sacks in the bread room, the boat and my bed. I understand him, for every sack is a farm. But she is an old vessel that has carried heavy things all her life, and when she is down past the second wale I can feel her stop answering, as a mule does before it lies down. I have cut a notch on the stem and another on the sternpost, and I ask for your order in writing that when the water reaches them he is to stop.

      I have also insisted on a passage being kept along each side of the hold, wide enough for a man on his knees with a candle, and on a clear space round the pump well. Diego Pardo has worked out what this emptiness would fetch at San Telmo and tells me the sum whenever we meet. I reply that if she springs a plank behind a solid wall of cloves we shall have the satisfaction of going down very rich. We remain on good terms, and he has promised not to fill the passages while I am looking, which is why I have taken to sleeping in one.

      Of sails I have one suit that I trust and one that I keep for fine weather and for deceiving enemies at a distance. We have made a spare mizzen out of the matting that is used here, and it sets surprisingly well. The mainmast is the original and has a twist in it that was not there when we sailed. The old man of Sulaya laid his cheek against it, shut his eyes, and said something which Simón Malaq rendered as that it was tired but willing. I have had it bound in four more places and shall not ask it for any displays.

      The boatbuilders were paid off yesterday. Before going they asked leave to paint an eye on either side of the bow, being distressed that we should attempt so long a journey blind. I consulted Fray Anselmo, who said that he could not approve it, and that he would be ashore all the afternoon. You will therefore notice something when you next pass under our head, and I beg you to take it for a repair. I need two more days for water and one for finding the men, and after that I wait only on your gun.
    es: |
      A Martín de Urdaneja, comandante, de Beltrán de Ocaña. Pidió vuestra merced que cada capitán le dijera para San Juan, sin adornos, si su nao estará lista para el viento de fin de mes. La mía lo estará. Quisiera dejarlo ahí, pero querrá saber cuánto vale la palabra, y he notado que desde que quemamos la Santa Olalla nadie cree nada de un casco si no se le cuenta por extenso. He recorrido todas las partes adonde llega un hombre de mi talle, y a las demás he enviado un paje.

      Nos han ayudado ocho carpinteros de Sulaya, ajustados por medio del intérprete a cambio de paño y la comida. Confieso que esperaba poco de gente que no usa sierra ni clavo. Hienden un árbol con cuñas y desbastan cada mitad hasta dejarla en una sola tabla, con unos tetones por dentro, y juntan tabla con tabla de canto, con espigas, tan al justo que hay que señalarle a uno la costura. Su maestro es un viejo sin dientes, con una flor en la oreja. Dio dos vueltas a mi nao y luego preguntó, con mucha cortesía, si la habíamos hecho nosotros mismos.

      De ellos hemos aprendido a dar a los fondos un betún blanco de coral quemado y aceite, que las mujeres baten un día entero con varas, y que fragua como loza y dicen que le quiebra los dientes a la broma. Nos han hecho también cable de una fibra negra, como crin, que cría cierta palma. Es feo, pincha las manos y flota, lo que a los nuestros les parece contra natura; pero no pide alquitrán ni se pudre. A cambio les hemos enseñado la barrena, el cuadernal y los juramentos, y han adoptado lo primero y lo último.

      No quise que nuestra gente estuviera mirando trabajar a otros, y así todo lo que va sobre el agua lo ha hecho ella, con la fresca y en los huecos de la carga. Son otros hombres que los que sacamos en brazos en enero, y alguno ha llegado a engordar. Sigue la lista como me la dio el contramaestre. La he comprobado yendo a ver una partida de cada tres, y escogiendo las de peor acceso.

      {register}

      En lo que he de ser importuno es en la carga. El factor la llenaría hasta haber de sentarse en las escotillas, y ya ha metido sacos en el pañol del pan, en el batel y en mi cama. Lo entiendo, porque cada saco es un cortijo. Pero es nao vieja, que ha llevado peso toda su vida, y cuando cala más de la segunda cinta siento que deja de responder, como la mula antes de echarse. He hecho una muesca en la roda y otra en el codaste, y pido orden escrita de que pare cuando el agua llegue a ellas.

      He exigido también que quede un callejón a cada lado de la bodega, por donde quepa un hombre de rodillas con una candela, y un claro alrededor de la bomba. Diego Pardo ha calculado lo que valdría ese vacío en San Telmo y me dice la suma cada vez que nos vemos. Yo le contesto que si salta una tabla detrás de una pared maciza de clavo tendremos el consuelo de hundirnos riquísimos. Seguimos en buena amistad, y ha prometido no llenar los callejones mientras yo mire, por lo cual he dado en dormir en uno.

      De velas tengo un juego del que me fío y otro que guardo para la bonanza y para engañar de lejos al enemigo. Hemos hecho una mesana de respeto con la estera que aquí se usa, y porta mejor de lo que se creyera. El palo mayor es el primitivo y tiene un retorcimiento que no tenía al zarpar. El viejo de Sulaya le arrimó la mejilla, cerró los ojos y dijo algo que Simón Malaq tradujo por que está cansado, pero tiene voluntad. Lo he hecho ligar por cuatro sitios más y no le pediré alardes.

      Ayer se pagó a los carpinteros. Antes de irse pidieron licencia para pintar un ojo a cada lado de la proa, afligidos de que emprendiésemos a ciegas tan largo camino. Consulté a fray Anselmo, que dijo que no podía aprobarlo y que estaría en tierra toda la tarde. Notará, pues, algo vuestra merced cuando pase bajo nuestra proa, y le ruego que lo tome por un reparo. Necesito dos días más para la aguada y uno para encontrar a la gente, y después solo aguardo su cañonazo.
- role: routine
  kind: {en: appraisal, es: tasación}
  date: 1534-06-10
  days: 8
  register: hull_survey
  title: {en: "Appraisal of the two hulls by the sworn carpenters of San Telmo", es: "Tasación de los dos cascos por los carpinteros jurados de San Telmo"}
  summary:
    en: The port's surveyors examine the emptied vessels and advise what to do with them.
    es: Los veedores del puerto examinan las naos ya vacías y aconsejan qué hacer con ellas.
  text:
    en: |
      We, Pedro de Zumaya and Alonso Calafate the elder, sworn carpenters of this port, named the one by the treasurer and the other by the private partners, say that we have examined the two vessels that came in last April, now that the cargo is out of them and they have been put on the hard. We were appointed in order to disagree, and have generally done so in the thirty years that we have been named together. We regret that on this occasion we have been unable to, and we hope that it will not be thought a reason for reducing the fee.

      The work took eight days, of which the first went in getting rid of the public. People come from the inland towns to see these hulls, and each wants a piece; a man has set up a stall on the quay and has already sold more of the flagship than is missing from her. We were also hindered by the smell. The spice has so entered into the wood that a fresh auger hole makes the eyes water, and we could not use our noses, on which we depend for finding rot. Both our wives have remarked that we have never come home from work so agreeable.

      We have seen a great many worn vessels, but never any that had been mended with so many different things. We found palm fibre, coral plaster, sealskin, a pewter dish beaten flat, part of a breastplate, and three kinds of timber to which we cannot put a name, one of which sinks. There are patches upon patches to the depth of four. Several of the repairs are contrary to all the rules of the craft, and we spent a good deal of time, for which we do not charge, in trying to understand why they had held.

      Our findings in both hulls are listed together, as the parties mean to sell them in one lot if they can. Against each we have put the order that we gave to the keeper, or would give if the vessel were ours and meant to swim again. We have left out whatever was too far gone to be given a name, and the reader should not suppose that a part is sound because it is not mentioned; in some cases it is not there.

      {register}

      Of the Trinidad Menor our opinion is that she is no longer a vessel but a habit. Her fastenings are gone, her ends have dropped, and when the tide left her she spread a little, like a loaf. She should be taken apart where she lies, from the top downward, by careful men. The floor timbers may serve for a wharf or a mill, and the rest as fuel, for which the pastry cooks have already made an offer on account of the scent. We value her at what the iron will fetch, less the cost of getting it out, and advise the parties not to go to law over the difference.

      The Esperanza is another case. Her planking is finished, but we bored her frames in sixty places and had clean chips from nearly all, and she has kept her sheer as if she had never left the river. With a new skin, new decks and new masts she would be a good vessel, at about three parts of the cost of building one. Whether that is worth doing is a question for merchants. As carpenters we would say that there are not many frames like that in the world, and that it is now known, as it is not of any other, exactly what it will stand.

      Juan de Lezama was present throughout, although not summoned, sitting on a bollard with a blanket round him. He did not interfere, except to tell us each time, before we struck, what we were going to find. On the last day he showed us a beam under the place where the forecastle used to be, with an iron strap round it, which he said that he had declared as a fault before she sailed and had worried about in every sea for three years. We examined it with particular care. It has not moved by the thickness of a hair, and he seemed almost put out.

      Until the parties make up their minds, both hulls should be shored, covered with mats against the sun, and wetted daily with salt water, and a watchman put in them who is not related to the man with the stall. If nothing is decided by the autumn there will be nothing to decide. We have seen more vessels lost in this port while lawyers were writing than on the bar. This is the truth as we understand it, by the oath that we took, and one of us signs and the other makes the mark of an adze.
    es: |
      Nosotros, Pedro de Zumaya y Alonso Calafate el viejo, carpinteros jurados de este puerto, nombrados el uno por el tesorero y el otro por los socios particulares, decimos que hemos reconocido las dos naos que entraron en abril, ahora que están descargadas y puestas en seco. Se nos nombró para que discordásemos, y así solemos hacerlo en los treinta años que llevan nombrándonos juntos. Sentimos que esta vez no haya sido posible, y esperamos que no se tenga por motivo para rebajarnos los derechos.

      El trabajo duró ocho días, y el primero se fue en echar al público. Viene gente de tierra adentro a ver estos cascos, y cada cual quiere su pedazo; uno ha puesto tenderete en el muelle y lleva vendido de la capitana más de lo que a ella le falta. Nos estorbó también el olor. La especia se ha metido tanto en la madera que un barreno fresco hace llorar, y no pudimos valernos de la nariz, con la que solemos hallar lo podrido. Nuestras mujeres han advertido que nunca habíamos vuelto del trabajo tan agradables.

      Muchas naos gastadas hemos visto, pero ninguna remendada con tantas cosas distintas. Hallamos fibra de palma, betún de coral, piel de lobo marino, un plato de peltre aplanado, parte de un peto y tres maderas a las que no sabemos dar nombre, una de las cuales se hunde. Hay remiendo sobre remiendo hasta cuatro de fondo. Varios reparos van contra todas las reglas del oficio, y gastamos buen rato, que no cobramos, en tratar de entender por qué habían aguantado.

      Lo hallado en ambos cascos va junto, pues las partes piensan venderlos en un lote si pueden. Al lado de cada cosa ponemos la orden que dimos al guarda, o la que daríamos si la nao fuese nuestra y hubiera de volver a nadar. Hemos omitido lo que estaba demasiado perdido para tener nombre, y no crea el lector que una pieza está sana porque no se menciona; en algunos casos es que no está.

      {register}

      De la Trinidad Menor opinamos que ya no es una nao, sino una costumbre. No le queda clavazón, tiene caídos los extremos, y cuando la dejó la marea se desparramó un poco, como una hogaza. Debe desarmarse donde está, de arriba abajo y por hombres cuidadosos. Las varengas pueden servir para un muelle o un molino, y lo demás para leña, por la que ya han hecho postura los pasteleros a causa del aroma. La tasamos en lo que den por el hierro, menos el coste de sacarlo, y aconsejamos a las partes que no pleiteen por la diferencia.

      La Esperanza es otro caso. La tablazón está acabada, pero le barrenamos las cuadernas por sesenta sitios y casi todas dieron viruta limpia, y conserva el arrufo como si no hubiera salido del río. Con forro, cubiertas y palos nuevos sería buena nao, por unas tres cuartas partes de lo que cuesta hacer una. Si vale la pena es pregunta para mercaderes. Como carpinteros diríamos que no hay en el mundo muchos costillajes como ese, y que de él se sabe ya, como de ningún otro, cuánto aguanta.

      Juan de Lezama estuvo presente a todo, aunque no se le citó, sentado en un noray y envuelto en una manta. No se entrometió, salvo para decirnos cada vez, antes del golpe, lo que íbamos a encontrar. El último día nos enseñó un bao, debajo de donde estuvo el castillo, con un fleje de hierro, que dijo haber declarado por tacha antes de zarpar y que le había quitado el sueño en todos los mares durante tres años. Lo miramos con particular cuidado. No se ha movido el grueso de un cabello, y él pareció casi contrariado.

      Mientras las partes se deciden, conviene apuntalar ambos cascos, cubrirlos del sol con esteras, mojarlos a diario con agua salada y ponerles un guarda que no sea pariente del hombre del tenderete. Si para el otoño no se ha resuelto nada, no habrá nada que resolver. Más barcos hemos visto perderse en este puerto mientras escribían los letrados que en la barra. Esta es la verdad según la entendemos, por el juramento que hicimos, y uno de nosotros firma y el otro pone la señal de una azuela.
- role: routine
  kind: {en: inventory, es: inventario}
  date: 1533-08-20
  days: 10
  register: gear
  title: {en: "Handover of the spare gear of the Garza to a new boatswain", es: "Entrega de los respetos de la Garza a un nuevo contramaestre"}
  summary:
    en: A seaman promoted at sea counts what his predecessor had hoarded.
    es: Un marinero ascendido en la mar cuenta lo que había atesorado su antecesor.
  text:
    en: |
      Our boatswain, Lope de Arana, was put over the side on the feast of Saint Lawrence, having been ill since the islands with a flux that he would not admit to, and the captain has given me his whistle. I am Mateo Cabezón and was until then a seaman like the others. It is the rule that whoever takes the place shall count the stores and sign for them, and that the count be sent across to the notary in the flagship on the first day that a boat can swim. I have been ten days about it, and the pilot's boy is writing it down for me in return for being let off the pump.

      The difficulty was not that anything was missing but that Arana hid things. He had been so long refusing people that he no longer felt safe with any article in a place where it might be asked for. The locker itself had hardly anything in it but a broken lantern, which he kept there to show to applicants. The real stock was all over the vessel: behind the lining, under the cabin step, up inside the hood of the hearth. I found a dozen new blocks in the bottom of the hen coop, and we had been told since the strait that there was not one in the world.

      Near the end he tried to tell me where it all was, but by then he could only move his eyes, and I had to carry him round the deck on my back and notice when he looked away from something. In that manner we did the waist and the forecastle. We did not get to the after hold, and I have had to search it by thinking what I would least like to move. When we sewed him up he seemed heavy, and the sailmaker felt about and found four pounds of copper nails in his belt. We talked it over and left him one.

      Here is what has come to light, which includes our share of what was taken out of the Santa Olalla and some things got from the islanders. I have brought it all into places where it can be reached, and given each lot to a man by name, as I hear they do in the Trinidad Menor. I do not swear that this is the whole. I swear that it is all that I have found, and I expect that whoever breaks her up will have some surprises.

      {register}

      I had meant to be a different kind of boatswain and to give people what they asked for. On the first morning I gave out twine to everyone who came, and by noon I saw a man using it to make a cage for a cricket. Then I sat down and reckoned how many months we are from home and how many hanks there are, and when the next man came I heard a voice say that there was none, and that he should be ashamed to ask, and it was mine. I have since moved a few of the smaller things, only for their better keeping.

      What we truly lack is heavy rope. The main stay has been spliced twice, and the shrouds on the starboard side are so dry that they shed a kind of bran when one climbs them. There is nothing aboard to replace either. The rudder that Master Lezama made us in the winter harbour is holding, but it knocks, and I have a man go down each watch to feel the irons and pour a little oil on them. She is very deep with the spice and does not lift to a sea as she used to; she goes through it, thinking of something else.

      The men have been decent about my rising, considering that most of them have seen me drunk. Two who are older than I am and had hopes call me your worship and ask whether I slept well. I have found that it is best to give an order while walking away, so as not to see how it is taken, and to come back after a while from another direction. I cannot yet get more than one note from the whistle. They know by now that it means whatever needs doing, and they look round and generally see what that is.

      Arana had a wife at San Telmo, in the street behind the ropewalk, and wished her to have his knife and his wages and to be told that he died of something else. I put this here because the paper is going to the notary and I have no other. I ask also whether I am to have a boatswain's pay from the day that he died or from the day that I finished counting; and if the flagship has any tar to spare, we have none at all, not a drop, and I should be glad of whatever they can send.
    es: |
      A nuestro contramaestre, Lope de Arana, lo echamos al agua el día de San Lorenzo, enfermo desde las islas de unas cámaras que no quería confesar, y el capitán me ha dado su pito. Soy Mateo Cabezón y hasta entonces era marinero como los demás. Es regla que quien entra en la plaza cuente los respetos y firme por ellos, y que la cuenta se mande al escribano, a la capitana, el primer día que pueda nadar un bote. He tardado diez días, y me lo escribe el paje del piloto a cambio de librarse de la bomba.

      La dificultad no estuvo en que faltase nada, sino en que Arana escondía las cosas. Llevaba tanto tiempo negando que ya no se sentía seguro con ningún género en sitio donde pudieran pedírselo. En el pañol apenas había más que una linterna rota, que guardaba allí para enseñarla a los solicitantes. El caudal verdadero estaba por toda la nao: detrás del forro, bajo el escalón de la cámara, dentro de la campana del fogón. Hallé una docena de motones nuevos en el fondo del gallinero, y desde el estrecho se nos decía que no quedaba uno en el mundo.

      Hacia el final quiso decirme dónde estaba todo, pero ya solo movía los ojos, y tuve que pasearlo a cuestas por la cubierta y fijarme en cuándo apartaba la vista de algo. Así hicimos el combés y el castillo. A la bodega de popa no llegamos, y he tenido que registrarla pensando qué sería lo que menos ganas tendría yo de mover. Al amortajarlo nos pareció que pesaba, y el velero lo palpó y le halló en el cinto cuatro libras de clavos de cobre. Lo hablamos entre todos y le dejamos uno.

      Esto es lo que ha salido a luz, contando nuestra parte de lo que se sacó de la Santa Olalla y algunas cosas habidas de los isleños. Lo he traído todo adonde se alcance, y he dado cada partida a un hombre por su nombre, como oigo que hacen en la Trinidad Menor. No juro que sea todo. Juro que es todo lo que he encontrado, y cuento con que quien la desguace se llevará algunas sorpresas.

      {register}

      Yo pensaba ser otra clase de contramaestre y dar a la gente lo que pidiera. La primera mañana di hilo a cuantos vinieron, y a mediodía vi a uno haciendo con él una jaula para un grillo. Entonces me senté a echar la cuenta de los meses que nos faltan y de las madejas que hay, y cuando llegó el siguiente oí una voz que decía que no quedaba, y que vergüenza debía darle pedirlo, y era la mía. Después he mudado de sitio algunas cosas menudas, solo por que estén mejor guardadas.

      Lo que de veras nos falta es cabo grueso. El estay mayor lleva dos ayustes, y los obenques de estribor están tan resecos que sueltan un como salvado al subir por ellos. No hay a bordo con qué mudar lo uno ni lo otro. El timón que nos hizo el maestro Lezama en la invernada aguanta, pero golpea, y cada guardia mando bajar a un hombre a tentar los hierros y echarles un poco de aceite. Va muy metida con la especia y no se levanta a la mar como solía; la atraviesa, pensando en otra cosa.

      La gente ha llevado bien mi ascenso, si se mira que los más me han visto borracho. Dos que son mayores que yo y tenían esperanzas me tratan de vuestra merced y me preguntan si he dormido bien. He hallado que lo mejor es dar la orden según me voy, para no ver cómo cae, y volver al rato por otro lado. Al pito no le saco todavía más que una nota. Ya saben que quiere decir lo que haga falta, y miran alrededor y por lo común ven lo que es.

      Arana tenía mujer en San Telmo, en la calle de detrás de la cordelería, y quiso que le dieran su cuchillo y su sueldo y le dijeran que murió de otra cosa. Lo pongo aquí porque el papel va al escribano y no tengo otro. Pregunto también si he de ganar como contramaestre desde el día en que él murió o desde el día en que acabé de contar; y si en la capitana sobra algo de alquitrán, nosotros no tenemos ninguno, ni gota, y agradecería lo que puedan enviar.
