#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

struct Seat {
    int r, c, likeCnt, emptyCnt;
};

int n;
int room[25][25];
int like[405][4];
int order[405];
int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};
int score[5] = {0, 1, 10, 100, 1000};

bool cmp(const Seat& a, const Seat& b) {
    if (a.likeCnt != b.likeCnt) return a.likeCnt > b.likeCnt;
    if (a.emptyCnt != b.emptyCnt) return a.emptyCnt > b.emptyCnt;
    if (a.r != b.r) return a.r < b.r;
    return a.c < b.c;
}

bool isFriend(int me, int other) {
    for (int i = 0; i < 4; i++) {
        if (like[me][i] == other) return true;
    }
    return false;
}

void sitDown(int num) {
    vector<Seat> v;  // 앉을 수 있는 자리 후보
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
            if (room[r][c] != 0) continue;
            Seat s = {r, c, 0, 0};
            for (int d = 0; d < 4; d++) {
                int nr = r + dr[d];
                int nc = c + dc[d];
                if (nr < 1 || nc < 1 || nr > n || nc > n) continue;
                if (room[nr][nc] == 0) s.emptyCnt++;
                else if (isFriend(num, room[nr][nc])) s.likeCnt++;
            }
            v.push_back(s);
        }
    }
    sort(v.begin(), v.end(), cmp);
    room[v[0].r][v[0].c] = num;
}

// 만족도 계산
int getScore() {
    int result = 0;
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
            int cnt = 0;
            for (int d = 0; d < 4; d++) {
                int nr = r + dr[d];
                int nc = c + dc[d];
                if (nr < 1 || nc < 1 || nr > n || nc > n) continue;
                if (isFriend(room[r][c], room[nr][nc])) cnt++;
            }
            result += score[cnt];
        }
    }
    return result;
}

int main() {
    cin >> n;
    for (int i = 0; i < n * n; i++) {
        cin >> order[i];
        for (int j = 0; j < 4; j++) cin >> like[order[i]][j];
    }
    // board: room size=n,n from=1
    for (int i = 0; i < n * n; i++) {
        sitDown(order[i]);
        // board: room
    }
    cout << getScore();
    return 0;
}
