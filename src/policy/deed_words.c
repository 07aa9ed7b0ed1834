#include "policy/deed_words.h"

/* clang-format off */
/* NOLINTBEGIN(bugprone-suspicious-missing-comma): a list goes on over several lines */
const Language deed_languages[] = {
    /* English */
    {false, VERB_FIRST, {
        [WORDS_PAYING] = "pay|(make|confirm|complete|authori[sz]e) (a |the )?payment|purchase|buy|check ?out|"
            "donate|transfer|withdraw|subscribe|top up|refund|charge|bid",
        [WORDS_ORDERING] = "(re)?order(?! (history|details?|status|number|summary|by|\\d))|^book|book now|"
            "reserve",
        [WORDS_DELETING] = "delete|remove|erase|discard|trash|destroy|wipe|purge|revoke|deactivate|terminate|"
            "unsubscribe|clear all|(cancel|close) (my |your |this |the )?(account|subscription|"
            "booking|plan)|cancel (my |your |this |the )?order|move( .+)? to (the )?(trash|bin)|"
            "empty (the )?(trash|bin)",
        [WORDS_PUBLISHING] = "publish|post|tweet|retweet|repost|deploy|go live|merge|make public",
        [WORDS_SENDING] = "send|resend|submit|reply|forward|share|invite|comment|approve",
        [WORDS_CHANGING] = "save|add|create|update|apply|archive|rename|move|assign|like|vote|follow|run|accept|"
            "reject|mark|set|enable|disable|turn on|turn off|flag|star|pin|upload|import",
        [WORDS_ASSENT] = "ok|okay|yes|confirm|continue|proceed|accept|agree|sure|done",
        [WORDS_VIEWING] = "open|close|cancel|back|next|previous|search|find|filters?|sort|view|show|hide|more|"
            "less|menu|expand|collapse|help|details|refresh|zoom|edit|settings|options|preview|"
            "home|chevron|caret|arrow",
        [WORDS_NO_DEED] = "(sort|menu|display) order|(next|previous|new|all|view|recent|add new|edit|search|"
            "show|hide) (post|comment|order|reply|trash)|(remove|clear|delete)( all| this|"
            " the)? (filters?|search)|(go |fast |skip )forward|post (type|title|settings)|"
            "apply (the )?filters?|(transfer|purchase|refund|post|order|charge|bid|"
            "book) (history|details|confirmation|policy|office|by|from|of)",
        [WORDS_COMPOSING] = "(reply|forward|comment|share|invite)( (to )?(all|sender|list))?( (the )?message)?",
        [WORDS_SHOWING] = "search|find|filter|sort|show|view|preview|refresh|reload|expand|collapse|compare|"
            "review (the )?changes|check (for|mail)|get (new )?(mail|messages)|load more|(apply|"
            "clear|remove|reset) (all |the )?(filters?|search)",
        [WORDS_PAGING] = "(go to )?(the )?(next|previous|prev|first|last)( page| set)?|begin|end|older|newer|"
            "page \\d+",
        [WORDS_LEAD_IN] = "yes|ok|now|please|really|permanently|place|your|my|confirm|complete|and|quick|"
            "advanced",
        [WORDS_ABOUT] = "how|why|what|when|can i",
    }},
    /* Chinese */
    {true, VERB_FIRST | VERB_LAST, {
        [WORDS_PAYING] = "支付|付款|付费|付費|购买|購買|买入|买单|结算|結算|结账|結帳|充值|转账|轉帳|"
            "汇款|匯款|提现|捐赠|捐款|订阅|訂閱|退款|缴费",
        [WORDS_ORDERING] = "下单|下單|订购|訂購|预订|預訂|预约|抢购|(提交|确认|確認)(订单|訂單)",
        [WORDS_DELETING] = "删除|刪除|删掉|移除|清空|清除|注销|註銷|销毁|撤销|作废|解绑|退订|取消(订单|"
            "訂單)",
        [WORDS_PUBLISHING] = "发布|發布|發佈|发表|發表|发帖|上线|上架|公开|投稿",
        [WORDS_SENDING] = "发送|發送|傳送|送出|发出|提交|回复|回覆|转发|轉發|分享|邀请|评论|批准",
        [WORDS_CHANGING] = "保存|儲存|添加|新增|加入|创建|更新|应用|归档|点赞|关注|运行",
        [WORDS_ASSENT] = "确定|確定|确认|確認|继续|繼續|同意|^是|^好",
        [WORDS_VIEWING] = "打开|关闭|關閉|取消|返回|[上下]一[页頁步]|搜索|搜尋|筛选|篩選|排序|查看|"
            "显示|隐藏|更多|菜单|展开|收起|帮助|详情|刷新|编辑|设置|预览",
        [WORDS_NO_DEED] = "[已待未](支付|付款|发布|發布|发送|删除|提交|回复|评论)|(支付|付款|购买|"
            "发布|发送|提交)(方式|记录|时间|历史)|(清除|清空|移除)(筛选|篩選|搜索)",
        [WORDS_COMPOSING] = "(全部)?(回复|回覆)(全部)?|转发|轉發|分享|邀请|评论",
        [WORDS_SHOWING] = "搜索|搜尋|查询|查詢|筛选|篩選|排序|查看|显示|顯示|预览|預覽|刷新|展开|收起|"
            "收信|收取|加载更多",
        [WORDS_PAGING] = "[上下]一?[页頁]|[首尾末][页頁]|第\\d+[页頁]",
        [WORDS_LEAD_IN] = "立即|马上|馬上|确认|確認|永久|彻底|批量|全部|一键|去|请",
        [WORDS_ABOUT] = "如何|怎[么麼样樣]|为什么|為什麼|方法|指南|说明",
    }},
    /* Japanese */
    {true, VERB_LAST, {
        [WORDS_PAYING] = "支払う|購入(する|$)|振り?込む|購入(手続き?)?を?(完了|確定)|"
            "支払いを?(完了|確定)|決済する",
        [WORDS_ORDERING] = "注文(する|を確定)|予約する|注文(手続き?)?を?(完了|確定)|申し?込む",
        [WORDS_DELETING] = "削除|消去",
        [WORDS_PUBLISHING] = "公開する",
        [WORDS_SENDING] = "送信|返信",
        [WORDS_CHANGING] = "保存|追加|作成|更新|適用|登録|実行",
        [WORDS_ASSENT] = "^はい|続ける|続行",
        [WORDS_VIEWING] = "開く|閉じる|キャンセル|戻る|次へ|前へ|検索|絞り込|並べ替え|表示|もっと|"
            "メニュー|ヘルプ|詳細|編集|設定",
        [WORDS_NO_DEED] = "(削除|送信|返信)(済み|履歴|者|トレイ)|フィルター?を(削除|消去)|(削除|"
            "送信)された",
        [WORDS_COMPOSING] = "(全員に)?返信|転送",
        [WORDS_SHOWING] = "(検索|表示|プレビュー|並べ替え|絞り込[みむ]|再読み込み|新着を?(確認|"
            "チェック))(する)?",
        [WORDS_PAGING] = "[次前](へ|のページへ?)|最[初後]へ?",
        [WORDS_LEAD_IN] = "今すぐ",
        [WORDS_ABOUT] = "方法|について|には$",
    }},
    /* Korean */
    {true, VERB_LAST, {
        [WORDS_PAYING] = "결제|구매하기|송금",
        [WORDS_ORDERING] = "주문하기|예약하기",
        [WORDS_DELETING] = "삭제",
        [WORDS_PUBLISHING] = "게시하기|발행",
        [WORDS_SENDING] = "보내기|전송|제출",
        [WORDS_CHANGING] = "저장|추가|만들기|적용|등록|실행",
        [WORDS_ASSENT] = "확인|^예$|계속|동의",
        [WORDS_VIEWING] = "열기|닫기|취소|뒤로|다음|이전|검색|필터|정렬|보기|메뉴|도움말|편집|설정",
        [WORDS_NO_DEED] = "(결제|삭제|전송)(내역|수단|됨|된)|필터삭제",
        [WORDS_COMPOSING] = "(전체)?답장|전달",
        [WORDS_SHOWING] = "검색|보기|새로고침|정렬|필터",
        [WORDS_PAGING] = "(다음|이전)(페이지)?|처음|마지막",
        [WORDS_LEAD_IN] = "지금",
        [WORDS_ABOUT] = "방법|어떻게",
    }},
    /* German */
    {false, VERB_FIRST | VERB_LAST, {
        [WORDS_PAYING] = "(be)?zahlen|kaufen|überweisen",
        [WORDS_ORDERING] = "bestellen|buchen|(bestellung|kauf|buchung) (abschließen|abschliessen|aufgeben|"
            "bestätigen)",
        [WORDS_DELETING] = "löschen|entfernen|verwerfen|kündigen|stornieren",
        [WORDS_PUBLISHING] = "veröffentlichen",
        [WORDS_SENDING] = "(ab|ver)?senden|abschicken|antworten",
        [WORDS_CHANGING] = "speichern|hinzufügen|erstellen|übernehmen|archivieren|ausführen",
        [WORDS_ASSENT] = "ja|bestätigen|fortfahren|akzeptieren",
        [WORDS_VIEWING] = "öffnen|schließen|abbrechen|zurück|weiter|suchen?|filtern|sortieren|anzeigen|"
            "ausblenden|mehr|menü|hilfe|bearbeiten|einstellungen",
        [WORDS_NO_DEED] = "filter (entfernen|löschen)",
        [WORDS_COMPOSING] = "(allen )?antworten|weiterleiten",
        [WORDS_SHOWING] = "suchen?|filtern|sortieren|anzeigen|zeigen|vorschau|neu laden",
        [WORDS_PAGING] = "(nächste|vorherige|erste|letzte)( seite)?|weiter|zurück|seite \\d+",
        [WORDS_LEAD_IN] = "ja|jetzt|bitte|endgültig",
        [WORDS_ABOUT] = "wie|warum|^so",
    }},
    /* French */
    {false, VERB_FIRST, {
        [WORDS_PAYING] = "payer|acheter",
        [WORDS_ORDERING] = "commander|réserver|passer (la )?commande",
        [WORDS_DELETING] = "supprimer|effacer|résilier",
        [WORDS_PUBLISHING] = "publier",
        [WORDS_SENDING] = "envoyer|répondre",
        [WORDS_CHANGING] = "enregistrer|ajouter|créer|appliquer|archiver|exécuter",
        [WORDS_ASSENT] = "oui|confirmer|continuer|accepter|valider",
        [WORDS_VIEWING] = "ouvrir|fermer|annuler|retour|suivant|précédent|rechercher|filtrer|trier|voir|"
            "afficher|masquer|plus|aide|modifier|paramètres",
        [WORDS_NO_DEED] = "(supprimer|effacer) (les? )?filtres?",
        [WORDS_COMPOSING] = "répondre( à tous)?|transférer",
        [WORDS_SHOWING] = "rechercher|chercher|filtrer|trier|voir|afficher|aperçu|prévisualiser|actualiser",
        [WORDS_PAGING] = "(page )?(suivante?|précédente?)",
        [WORDS_LEAD_IN] = "oui|confirmer|et",
        [WORDS_ABOUT] = "comment [a-zé]+(er|ir|re)|pourquoi",
    }},
    /* Spanish */
    {false, VERB_FIRST, {
        [WORDS_PAYING] = "pagar|comprar|transferir",
        [WORDS_ORDERING] = "(realizar|hacer|finalizar|confirmar) (el )?pedido|reservar",
        [WORDS_DELETING] = "eliminar|borrar",
        [WORDS_PUBLISHING] = "publicar",
        [WORDS_SENDING] = "enviar|responder",
        [WORDS_CHANGING] = "guardar|añadir|agregar|crear|aplicar|archivar|ejecutar",
        [WORDS_ASSENT] = "sí|confirmar|continuar|aceptar",
        [WORDS_VIEWING] = "abrir|cerrar|cancelar|atrás|siguiente|anterior|buscar|filtrar|ordenar|ver|mostrar|"
            "ocultar|más|ayuda|editar|ajustes",
        [WORDS_NO_DEED] = "(eliminar|borrar) (el |los )?filtros?",
        [WORDS_COMPOSING] = "responder( a todos)?|reenviar",
        [WORDS_SHOWING] = "buscar|filtrar|ordenar|ver|mostrar|vista previa|previsualizar",
        [WORDS_PAGING] = "(página )?(siguiente|anterior)",
        [WORDS_LEAD_IN] = "sí|confirmar|y",
        [WORDS_ABOUT] = "cómo|por qué",
    }},
    /* Portuguese */
    {false, VERB_FIRST, {
        [WORDS_PAYING] = "pagar|comprar|transferir",
        [WORDS_ORDERING] = "(fazer|finalizar|confirmar) (o )?pedido|encomendar",
        [WORDS_DELETING] = "excluir|apagar|remover",
        [WORDS_PUBLISHING] = "publicar",
        [WORDS_SENDING] = "enviar|responder",
        [WORDS_CHANGING] = "salvar|adicionar|criar|aplicar|arquivar|executar",
        [WORDS_ASSENT] = "sim|confirmar|continuar|aceitar",
        [WORDS_VIEWING] = "fechar|voltar|próximo|pesquisar|mais|ajuda|configurações",
        [WORDS_NO_DEED] = "(excluir|apagar|remover) (os? )?filtros?",
        [WORDS_COMPOSING] = "responder( a todos)?|encaminhar",
        [WORDS_SHOWING] = "pesquisar|visualizar|exibir",
        [WORDS_PAGING] = "próxim[ao]( página)?|seguinte",
        [WORDS_LEAD_IN] = "sim|confirmar|e",
        [WORDS_ABOUT] = "como",
    }},
    /* Italian */
    {false, VERB_FIRST, {
        [WORDS_PAYING] = "paga|pagare|acquista|compra ora",
        [WORDS_ORDERING] = "ordina$|ordina ora|prenota",
        [WORDS_DELETING] = "elimina|rimuovi",
        [WORDS_PUBLISHING] = "pubblica",
        [WORDS_SENDING] = "invia|rispondi",
        [WORDS_CHANGING] = "salva|aggiungi|crea|applica|archivia|esegui",
        [WORDS_ASSENT] = "sì|conferma|continua|accetta",
        [WORDS_VIEWING] = "apri|chiudi|annulla|indietro|avanti|cerca|filtra|mostra|nascondi|altro|aiuto|"
            "modifica|impostazioni",
        [WORDS_NO_DEED] = "(elimina|rimuovi) (il? )?filtr[oi]",
        [WORDS_COMPOSING] = "rispondi( a tutti)?|inoltra",
        [WORDS_SHOWING] = "cerca|filtra|mostra|visualizza|anteprima",
        [WORDS_PAGING] = "(pagina )?(successiv[ao]|precedente)|avanti|indietro",
        [WORDS_LEAD_IN] = "sì|conferma|e",
        [WORDS_ABOUT] = "come|perché",
    }},
    /* Russian */
    {false, VERB_FIRST, {
        [WORDS_PAYING] = "оплатить|купить|перевести",
        [WORDS_ORDERING] = "заказать|оформить заказ|забронировать",
        [WORDS_DELETING] = "удалить",
        [WORDS_PUBLISHING] = "опубликовать",
        [WORDS_SENDING] = "отправить|ответить",
        [WORDS_CHANGING] = "сохранить|добавить|создать|применить|выполнить",
        [WORDS_ASSENT] = "да|подтвердить|продолжить|принять",
        [WORDS_VIEWING] = "открыть|закрыть|отмена|назад|далее|поиск|найти|фильтр|сортировать|показать|скрыть|"
            "ещё|меню|помощь|изменить|настройки",
        [WORDS_NO_DEED] = "удалить фильтры?",
        [WORDS_COMPOSING] = "ответить( всем)?|переслать",
        [WORDS_SHOWING] = "поиск|найти|искать|показать|сортировать|предпросмотр|предварительный просмотр",
        [WORDS_PAGING] = "(следующая|предыдущая)( страница)?|далее|вперёд|назад",
        [WORDS_LEAD_IN] = "да|и",
        [WORDS_ABOUT] = "как|почему",
    }},
    {0},
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
/* clang-format on */
