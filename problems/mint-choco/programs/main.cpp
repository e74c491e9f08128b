#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

struct Leader {
    int kinds, faith, r, c;
};

int n, days;
int taste[50][50];  // 민트 1, 초코 2, 우유 4
int faith[50][50];
bool visited[50][50], defend[50][50];
int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};
int printOrder[7] = {7, 3, 5, 6, 4, 2, 1};
int bestR, bestC;

bool inRange(int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < n;
}

bool cmp(const Leader &a, const Leader &b) {
    if (a.kinds != b.kinds) return a.kinds < b.kinds;
    if (a.faith != b.faith) return a.faith > b.faith;
    if (a.r != b.r) return a.r < b.r;
    return a.c < b.c;
}

// 그룹 크기를 세면서 대표자를 찾는다
int dfs(int r, int c) {
    visited[r][c] = true;
    if (cmp({0, faith[r][c], r, c}, {0, faith[bestR][bestC], bestR, bestC})) {
        bestR = r;
        bestC = c;
    }
    int cnt = 1;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (inRange(nr, nc) && !visited[nr][nc] && taste[nr][nc] == taste[r][c]) cnt += dfs(nr, nc);
    }
    return cnt;
}

void spread(int r, int c) {
    int mine = taste[r][c];
    int d = faith[r][c] % 4;
    int x = faith[r][c] - 1;
    faith[r][c] = 1;
    while (x > 0) {
        r += dr[d];
        c += dc[d];
        if (!inRange(r, c)) break;
        if (taste[r][c] == mine) continue;
        defend[r][c] = true;
        if (x > faith[r][c]) {  // 강한 전파
            taste[r][c] = mine;
            faith[r][c]++;
            x -= faith[r][c];
        } else {  // 약한 전파
            taste[r][c] |= mine;
            faith[r][c] += x;
            x = 0;
        }
    }
}

int main() {
    cin >> n >> days;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            char ch;
            cin >> ch;
            if (ch == 'T') taste[i][j] = 1;
            else if (ch == 'C') taste[i][j] = 2;
            else taste[i][j] = 4;
        }
    }
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> faith[i][j];

    for (int day = 0; day < days; day++) {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                visited[i][j] = false;
                defend[i][j] = false;
            }
        }

        // 아침과 점심을 합치면 대표자만 그룹 크기만큼 오른다
        vector<Leader> leaders;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (visited[i][j]) continue;
                bestR = i;
                bestC = j;
                int cnt = dfs(i, j);
                faith[bestR][bestC] += cnt;
                int kinds = 0;
                for (int b = 0; b < 3; b++) kinds += (taste[i][j] >> b) & 1;
                leaders.push_back({kinds, faith[bestR][bestC], bestR, bestC});
            }
        }

        // 저녁
        sort(leaders.begin(), leaders.end(), cmp);
        for (Leader l : leaders) {
            if (!defend[l.r][l.c]) spread(l.r, l.c);
        }

        int sum[8] = {0};
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                sum[taste[i][j]] += faith[i][j];
        for (int i = 0; i < 6; i++) cout << sum[printOrder[i]] << " ";
        cout << sum[printOrder[6]] << "\n";
    }
    return 0;
}
